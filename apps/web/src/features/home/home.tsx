import { Link } from "@/ui/link";
import { Page } from "@/ui/page";
import type { WordList } from "../lists/word-list";
import type { GameSummary } from "../play/game";
import { InProgress } from "./in-progress";
import { StartComputerGame } from "./start-computer-game";
import { StartPlayerGame } from "./start-player-game";

export function Home({ inProgress, lists }: { inProgress: GameSummary[]; lists: WordList[] }) {
  const lead = (
    <>
      Each guess tells you one thing: how many letters it shares with the secret.{" "}
      <Link href="/how-to-play" className="link whitespace-nowrap">
        See an example
      </Link>
    </>
  );
  return (
    <Page title="Find the secret word" lead={lead}>
      <div className="grid grid-cols-1 items-start gap-5 sm:grid-cols-2">
        <StartPlayerGame lists={lists} />
        <StartComputerGame lists={lists} />
      </div>
      <InProgress initial={inProgress} />
    </Page>
  );
}
