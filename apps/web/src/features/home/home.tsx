"use client";

import { useState } from "react";
import { Button } from "@/ui/button";
import { Link } from "@/ui/link";
import { Rows } from "@/ui/row-link";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { TodayRow } from "../daily/today-row";
import { DuelRow } from "../duel/duel-row";
import { describeTurnOf, type DuelSummary } from "../duel/duel";
import { GuideOffer } from "../learn/guide-offer";
import type { GameSummary } from "../play/game";
import { GameRow } from "../play/game-row";
import { ComputerMode, PlayerMode } from "./modes";

interface Props {
  signedIn: boolean;
  /** They have never played here. */
  isNew: boolean;
  games: GameSummary[];
  duels: DuelSummary[];
  myLists: Outputs["list"]["mine"];
}

/** The one most worth going back to, and the rest on request. */
function Continue({ games, duels }: Pick<Props, "games" | "duels">) {
  const [all, setAll] = useState(false);
  const duelsWhere = (yours: boolean) =>
    duels
      .filter((duel) => (describeTurnOf(duel) === "Your turn") === yours)
      .map((duel) => <DuelRow key={duel.id} duel={duel} />);
  const rows = [
    ...duelsWhere(true),
    ...games.map((game) => <GameRow key={game.id} game={game} />),
    ...duelsWhere(false),
  ];
  if (rows.length === 0) return null;
  return (
    <section>
      <div className="flex min-h-9 items-center justify-between">
        <h2 className="text-lg">Continue</h2>
        {rows.length > 1 && (
          <Button look="quiet" small aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? "Show fewer" : `Show all ${rows.length}`}
          </Button>
        )}
      </div>
      <Rows>{all ? rows : rows[0]}</Rows>
    </section>
  );
}

export function Home({ signedIn, isNew, ...initial }: Props) {
  const trpc = useTRPC();
  const { lists } = useFromPage(trpc.list.mine.queryOptions(), initial.myLists).data;
  const games = useFromPage(trpc.game.inProgress.queryOptions(), initial.games).data;
  const duels = useFromPage(
    trpc.duel.inProgress.queryOptions(undefined, { refetchInterval: 30_000 }),
    initial.duels,
  ).data;
  return (
    <div className="mx-auto grid w-full max-w-xl grid-cols-1 gap-2.5 px-4 pb-4 sm:gap-5 sm:pt-8">
      <div>
        <h1 className="text-2xl sm:text-4xl">Find the secret word</h1>
        <p className="text-sm text-faded sm:text-lg">
          A guess tells you only how many letters it has in common with the secret.{" "}
          <Link href="/how-to-play" className="link whitespace-nowrap">
            See how
          </Link>
        </p>
      </div>
      <PlayerMode lists={lists} signedIn={signedIn} />
      <ComputerMode lists={lists} />
      <TodayRow />
      {isNew && games.length === 0 && <GuideOffer />}
      <Continue {...{ games, duels }} />
    </div>
  );
}
