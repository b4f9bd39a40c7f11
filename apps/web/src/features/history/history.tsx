"use client";

import { ButtonLink } from "@/ui/button";
import { DownloadLink } from "@/ui/download-link";
import { Page, Section } from "@/ui/page";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { GameList } from "./game-list";
import { Statistics } from "./statistics";

interface Props {
  firstPage: Outputs["history"]["list"];
  statistics: Outputs["history"]["statistics"];
  myLists: Outputs["list"]["mine"];
}

export function History(initial: Props) {
  const trpc = useTRPC();
  const firstPage = useFromPage(trpc.history.list.queryOptions(), initial.firstPage).data;
  const statistics = useFromPage(trpc.history.statistics.queryOptions(), initial.statistics).data;
  const { lists } = useFromPage(trpc.list.mine.queryOptions(), initial.myLists).data;
  if (firstPage.games.length === 0) {
    return (
      <Page title="History">
        <Section>
          <p>No games yet. Each one that you play is kept here, with a review of every guess.</p>
          <ButtonLink look="primary" href="/" className="sm:self-start">
            Play a game
          </ButtonLink>
        </Section>
      </Page>
    );
  }
  return (
    <Page title="History">
      <Statistics {...statistics} />
      <Section title="Games">
        <GameList firstPage={firstPage} lists={lists} />
      </Section>
      <div className="flex flex-wrap gap-2 *:has-[[role=alert]]:order-last">
        <DownloadLink href="/api/history/export?format=csv">Export CSV</DownloadLink>
        <DownloadLink href="/api/history/export?format=json">Export JSON</DownloadLink>
      </div>
    </Page>
  );
}
