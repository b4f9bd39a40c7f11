import { ButtonLink, DownloadLink } from "@/ui/button";
import { Page, Sheet } from "@/ui/page";
import type { Outputs } from "../api/trpc";
import type { WordList } from "../words/word-list";
import { GameList } from "./game-list";
import { Statistics } from "./statistics";

interface Props {
  firstPage: Outputs["history"]["list"];
  statistics: Outputs["history"]["statistics"];
  lists: WordList[];
}

export function History({ firstPage, statistics, lists }: Props) {
  if (firstPage.games.length === 0) {
    return (
      <Page title="History">
        <Sheet>
          <p>No games yet. Each one that you play is kept here, with a review of every guess.</p>
          <ButtonLink look="primary" href="/" className="sm:self-start">
            Play a game
          </ButtonLink>
        </Sheet>
      </Page>
    );
  }
  return (
    <Page title="History">
      <Statistics {...statistics} />
      <Sheet title="Games">
        <GameList firstPage={firstPage} lists={lists} />
      </Sheet>
      <div className="flex gap-2">
        <DownloadLink href="/api/history/export?format=csv">Export CSV</DownloadLink>
        <DownloadLink href="/api/history/export?format=json">Export JSON</DownloadLink>
      </div>
    </Page>
  );
}
