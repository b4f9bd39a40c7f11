"use client";

import { useSearchParams } from "next/navigation";
import { Button, ButtonLink } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { useFromPage } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import type { WordList } from "../words/word-list";
import { ListSettings, useListSettings } from "./list-settings";
import { RosterField } from "./pupils";

function ClassForm({ lists, first }: { lists: WordList[]; first: WordList }) {
  const words = useListSettings(lists, first);
  const { start, busy, failure } = useStart("teach", useTRPCClient().class.create.mutate);
  return (
    <Form onSubmit={(field) => start({ ...words.choice, name: field("name"), roster: field("roster") })}>
      <Field label="Class name" name="name" required maxLength={60} autoComplete="off" />
      <ListSettings {...words} />
      <RosterField label="Pupils’ names, if you like" />
      <Button type="submit" look="primary" busy={busy}>
        Start the class
      </Button>
      <Notice>{failure}</Notice>
    </Form>
  );
}

export function NewClass({ initial }: { initial: Outputs["list"]["mine"] }) {
  const { lists } = useFromPage(useTRPC().list.mine.queryOptions(), initial).data;
  const linkedId = useSearchParams().get("list");
  const first = lists.find(({ id }) => id === linkedId) ?? lists[0];
  return (
    <Page
      narrow
      title="Start a class"
      lead={
        first
          ? "It keeps its code and its pupils from one list to the next."
          : "A class needs a word list first."
      }
    >
      {first ? (
        <ClassForm {...{ lists, first }} />
      ) : (
        <ButtonLink look="primary" href="/lists/new">
          Add a list
        </ButtonLink>
      )}
    </Page>
  );
}
