"use client";

import { Link } from "@/ui/link";
import { Page } from "@/ui/page";
import { useFromPage } from "../api/freshness";
import { useTRPC, type Outputs } from "../api/trpc";
import { TodayCard, type Today } from "../daily/today";
import type { DuelSummary } from "../duel/duel";
import type { GameSummary } from "../play/game";
import { OpenDuels, OpenGames } from "./in-progress";
import { StartComputerGame } from "./start-computer-game";
import { StartPlayerGame } from "./start-player-game";

interface Props {
  signedIn: boolean;
  today: Today;
  games: GameSummary[];
  duels: DuelSummary[];
  myLists: Outputs["list"]["mine"];
}

export function Home({ signedIn, today, games, duels, myLists }: Props) {
  const { lists } = useFromPage(useTRPC().list.mine.queryOptions(), myLists).data;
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
      <OpenDuels initial={duels} />
      <div className="grid grid-cols-1 items-start gap-5 sm:grid-cols-2">
        <StartPlayerGame lists={lists} signedIn={signedIn} />
        <StartComputerGame lists={lists} />
      </div>
      <TodayCard initial={today} brief />
      <OpenGames initial={games} />
    </Page>
  );
}
