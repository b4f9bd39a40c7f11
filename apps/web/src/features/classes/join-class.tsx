"use client";

import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page, Sheet } from "@/ui/page";
import type { Outputs } from "../api/trpc";
import { RulesInBrief } from "../home/rules-in-brief";
import { describeWords } from "../lists/word-list";
import { useClassGame } from "./use-class-game";

export function JoinClass({ list }: { list: Outputs["class"]["get"] }) {
  const { start, busy, failure } = useClassGame(list.shareId);
  return (
    <Page narrow title={list.name} lead={`The secret is one of ${describeWords(list)}.`}>
      <Sheet>
        <Form onSubmit={(field) => start(field("name"))}>
          <Field
            label="Your name"
            name="name"
            required
            defaultValue={list.yourName}
            hint="Only the owner of this list sees it, beside your results."
            autoComplete="off"
          />
          <Notice>{failure}</Notice>
          <Button type="submit" look="primary" busy={busy}>
            Start guessing
          </Button>
        </Form>
        <RulesInBrief />
      </Sheet>
    </Page>
  );
}
