"use client";

import { ButtonLink } from "@/ui/button";
import { DownloadLink } from "@/ui/download-link";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { GameList } from "./game-list";
import { Statistics } from "./statistics";

interface Props {
  firstPage: Outputs["history"]["list"];
  statistics: Outputs["history"]["statistics"];
  lists: Outputs["history"]["lists"];
}

export function History(initial: Props) {
  const t = useTranslator();
  const trpc = useTRPC();
  const firstPage = usePreloadedQuery(trpc.history.list.queryOptions(), initial.firstPage).data;
  const statistics = usePreloadedQuery(trpc.history.statistics.queryOptions(), initial.statistics).data;
  const lists = usePreloadedQuery(trpc.history.lists.queryOptions(), initial.lists).data;
  if (firstPage.games.length === 0) {
    return (
      <Page title={t("history.title")}>
        <Section>
          <p>{t("history.noGamesYet")}</p>
          <ButtonLink look="primary" href="/" className="sm:self-start">
            {t("history.playAGame")}
          </ButtonLink>
        </Section>
      </Page>
    );
  }
  return (
    <Page title={t("history.title")}>
      <Statistics {...statistics} />
      <Section title={t("history.games")}>
        <GameList firstPage={firstPage} lists={lists} />
      </Section>
      <div className="flex flex-wrap gap-2 *:has-[[role=alert]]:order-last">
        <DownloadLink href="/api/history/export?format=csv">{t("history.exportCsv")}</DownloadLink>
        <DownloadLink href="/api/history/export?format=json">{t("history.exportJson")}</DownloadLink>
      </div>
    </Page>
  );
}
