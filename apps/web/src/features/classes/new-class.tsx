"use client";

import { useSearchParams } from "next/navigation";
import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { useFromPage } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import type { ReadyList, WordList } from "../words/word-list";
import { listIn, ListSettings, useListSettings, type Offer } from "./list-settings";
import { RosterField, useRoster } from "./roster-field";

function ClassForm({ offer, first }: { offer: Offer; first: WordList }) {
  const words = useListSettings(offer, first);
  const roster = useRoster();
  const { start, busy, failure } = useStart("teach", useTRPCClient().class.create.mutate);
  return (
    <Form
      onSubmit={(field) =>
        roster.whenSeen((names) => start({ ...words.choice, name: field("name"), roster: names }))
      }
    >
      <Field label="Class name" name="name" required maxLength={60} autoComplete="off" />
      <ListSettings {...words} />
      <RosterField label="Pupils’ names, if you like" roster={roster} />
      <Button type="submit" look="primary" busy={busy || roster.busy}>
        Start the class
      </Button>
      <Notice>{roster.failure ?? failure}</Notice>
    </Form>
  );
}

export function NewClass({ initial, ready }: { initial: Outputs["list"]["mine"]; ready: ReadyList[] }) {
  const offer = { own: useFromPage(useTRPC().list.mine.queryOptions(), initial).data.lists, ready };
  const first = listIn(offer, useSearchParams().get("list"));
  return (
    <Page narrow title="Start a class" lead="It keeps its code and its pupils from one list to the next.">
      {first && <ClassForm {...{ offer, first }} />}
      <Link className="link text-center" href="/lists/new">
        Add a list of your own
      </Link>
    </Page>
  );
}
