"use client";

import { setApart } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { useQuery } from "@tanstack/react-query";
import { ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Page, Section } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import { useTranslator } from "@/ui/translator";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";

type Classes = Outputs["class"]["mine"];

const describeClass = (t: Translator, { pupils, listName }: Classes[number]) =>
  `${t("class.pupilCount", { count: pupils })} · ${setApart(listName ?? t("class.noList"))}`;

export function MyClasses({ signedIn, initial }: { signedIn: boolean; initial: Classes }) {
  const t = useTranslator();
  const classes = usePreloadedQuery(useTRPC().class.mine.queryOptions(), initial).data;
  return (
    <Page narrow title={t("class.myClasses")} lead={t("class.setAListAndWatch")}>
      {classes.length > 0 && (
        <Rows>
          {classes.map((one) => (
            <RowLink
              key={one.id}
              href={`/teach/${one.id}`}
              title={one.name}
              note={describeClass(t, one)}
              aside={!one.open && t("class.closed")}
            />
          ))}
        </Rows>
      )}
      <ButtonLink look="primary" href="/teach/new">
        {signedIn ? t("class.startAClass") : t("class.signInToStart")}
      </ButtonLink>
      <Link className="link text-center" href="/lists/ready">
        {t("class.seeTheReadyLists")}
      </Link>
    </Page>
  );
}

/** For a list's page: the classes that are on it, and those that could be. */
export function ClassesOfList({ listId }: { listId: string }) {
  const t = useTranslator();
  const { data = [] } = useQuery(useTRPC().class.mine.queryOptions());
  const classes = data.filter((one) => one.open || one.listId === listId);
  return (
    <Section title={t("class.withAClass")} lead={t("class.playedWithACode")}>
      {classes.length > 0 && (
        <Rows>
          {classes.map((one) => (
            <RowLink
              key={one.id}
              href={`/teach/${one.id}${one.listId === listId ? "" : `?list=${listId}`}`}
              title={one.name}
              note={describeClass(t, one)}
              aside={one.listId === listId ? t("grid.results") : t("class.setThisList")}
            />
          ))}
        </Rows>
      )}
      <ButtonLink className="sm:self-start" href={`/teach/new?list=${listId}`}>
        {t("class.startWithThisList")}
      </ButtonLink>
    </Section>
  );
}
