"use client";

import { MAX_LENGTH } from "@jotto/engine/rules";
import { ButtonLink } from "@/ui/button";
import { Page, Section } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import { useTranslator } from "@/ui/translator";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { describeWords, shortWordsIn } from "../words/word-list";

export function MyLists({ signedIn, initial }: { signedIn: boolean; initial: Outputs["list"]["mine"] }) {
  const t = useTranslator();
  const { lists, quota } = usePreloadedQuery(useTRPC().list.mine.queryOptions(), initial).data;
  const words = lists.reduce((sum, list) => sum + shortWordsIn(list), 0);
  const isNearQuota = Math.max(lists.length / quota.lists, words / quota.words) >= 0.5;
  return (
    <Page title={t("lists.myLists")} lead={t("lists.playWithYourOwnWords")}>
      <Section>
        {lists.length === 0 ? (
          <p>{t("lists.noListsYet")}</p>
        ) : (
          <Rows>
            {lists.map((list) => (
              <RowLink
                key={list.id}
                href={`/lists/${list.id}`}
                title={list.name}
                note={describeWords(t, list)}
                aside={list.isSet ? t("lists.setForAClass") : list.shareId && t("lists.shared")}
              />
            ))}
          </Rows>
        )}
        <div className="grid grid-cols-1 gap-2 sm:flex">
          <ButtonLink look="primary" href="/lists/new">
            {signedIn ? t("lists.addAList") : t("lists.signInToAddAList")}
          </ButtonLink>
          <ButtonLink href="/lists/ready">{t("lists.seeTheReadyLists")}</ButtonLink>
        </div>
      </Section>
      {isNearQuota && (
        <p className="text-sm text-faded">
          {t("lists.usingSoMuchOfQuota", {
            lists: lists.length,
            mostLists: quota.lists,
            words,
            mostWords: quota.words,
            length: MAX_LENGTH,
          })}
        </p>
      )}
    </Page>
  );
}
