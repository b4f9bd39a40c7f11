"use client";

import { Page, Section } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import { useTranslator } from "@/ui/translator";
import { groupReadyLists, type ReadyList } from "../words/word-list";

export function ReadyLists({ lists }: { lists: ReadyList[] }) {
  const t = useTranslator();
  return (
    <Page title={t("lists.readyLists")} lead={t("lists.everyWordHasAClue")}>
      <div className="grid grid-cols-1 items-start gap-6 sm:grid-cols-2">
        {groupReadyLists(t, lists).map(({ title, lists }) => (
          <Section key={title} title={title}>
            <Rows>
              {lists.map(({ id, name, examples, wordCount }) => (
                <RowLink
                  key={id}
                  href={`/lists/shared/${id}`}
                  title={name}
                  note={t("lists.examplesAndMore", {
                    examples: examples.join(", "),
                    more: wordCount - examples.length,
                  })}
                />
              ))}
            </Rows>
          </Section>
        ))}
      </div>
    </Page>
  );
}
