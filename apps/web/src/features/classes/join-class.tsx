"use client";

import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useFromPage } from "../api/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "../api/trpc";
import { useStart } from "../api/use-start";
import { RulesInBrief } from "../board/rules-in-brief";
import { describeWords } from "../words/word-list";

export function JoinClass({ initial }: { initial: Outputs["class"]["get"] }) {
  const { data: list } = useFromPage(useTRPC().class.get.queryOptions({ shareId: initial.shareId }), initial);
  const { start, busy, failure } = useStart("play", useTRPCClient().class.start.mutate);
  return (
    <Page narrow title={list.name} lead={`The secret is one of ${describeWords(list)}.`}>
      <Section>
        <Form onSubmit={(field) => start({ shareId: list.shareId, name: field("name") })}>
          <Field
            key={list.yourName}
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
      </Section>
    </Page>
  );
}
