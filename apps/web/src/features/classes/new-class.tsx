"use client";

import type { Locale } from "@jotto/messages";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import type { ReadyList, WordList } from "../words/word-list";
import { listIn, ListSettings, useListSettings, type Offer } from "./list-settings";
import { PupilsLocale } from "./pupils-locale";
import { RosterField, useRoster } from "./roster-field";

function ClassForm({ offer, first }: { offer: Offer; first: WordList }) {
  const t = useTranslator();
  const words = useListSettings(offer, first);
  const [locale, setLocale] = useState<Locale | null>(t.locale);
  const roster = useRoster();
  const { start, busy, failure } = useStart("teach", useTRPCClient().class.create.mutate);
  return (
    <Form
      onSubmit={(field) =>
        roster.saveOnceSeen((names) => start({ ...words.choice, locale, name: field("name"), roster: names }))
      }
    >
      <Field label={t("class.name")} name="name" required maxLength={60} autoComplete="off" />
      <ListSettings {...words} />
      <PupilsLocale value={locale} onChange={setLocale} />
      <RosterField label={t("pupils.namesIfYouLike")} roster={roster} />
      <Button type="submit" look="primary" busy={busy || roster.busy}>
        {t("class.startTheClass")}
      </Button>
      <Notice>{roster.failure ?? failure}</Notice>
    </Form>
  );
}

export function NewClass({ initial, ready }: { initial: Outputs["list"]["mine"]; ready: ReadyList[] }) {
  const t = useTranslator();
  const offer = { own: usePreloadedQuery(useTRPC().list.mine.queryOptions(), initial).data.lists, ready };
  const first = listIn(offer, useSearchParams().get("list"));
  return (
    <Page narrow title={t("class.startAClass")} lead={t("class.keepsItsCode")}>
      {first && <ClassForm {...{ offer, first }} />}
      <Link className="link text-center" href="/lists/new">
        {t("class.addYourOwnList")}
      </Link>
    </Page>
  );
}
