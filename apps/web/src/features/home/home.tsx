"use client";

import { Link } from "@/ui/link";
import { useTranslator } from "@/ui/translator";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { TodayCard } from "../daily/today-card";
import type { DuelSummary } from "../duel/duel";
import { GuideOffer } from "../learn/guide-offer";
import { NextPuzzle } from "../learn/puzzles";
import type { GameSummary } from "../play/game";
import { RefusedGames, useDeviceGames } from "./device-games";
import { ComputerMode, PlayerMode } from "./modes";
import { Waiting } from "./waiting";

interface Props {
  signedIn: boolean;
  /** They have never played here. */
  isNew: boolean;
  games: GameSummary[];
  duels: DuelSummary[];
  myLists: Outputs["list"]["mine"];
  puzzles: Outputs["puzzle"]["progress"];
}

export function Home({ signedIn, isNew, ...initial }: Props) {
  const t = useTranslator();
  const trpc = useTRPC();
  const { lists } = usePreloadedQuery(trpc.list.mine.queryOptions(), initial.myLists).data;
  const games = usePreloadedQuery(trpc.game.inProgress.queryOptions(), initial.games).data;
  const duels = usePreloadedQuery(trpc.duel.inProgress.queryOptions(), initial.duels).data;
  const onDevice = useDeviceGames().flatMap(({ view }) => (view.status === "playing" ? view : []));
  return (
    <div className="mx-auto grid w-full max-w-4xl grid-cols-1 gap-2.5 px-3 pb-4 sm:gap-5 sm:px-4 sm:pt-8">
      <h1 className="sr-only">{t("home.playJotto")}</h1>
      <div className="grid auto-cols-fr grid-cols-1 items-start gap-2 sm:grid-flow-col sm:grid-cols-none sm:gap-5">
        {/* Today's word has a card of its own, and the daily page lists other days'. */}
        <Waiting
          games={[...games.filter(({ dailyNumber }) => dailyNumber === null), ...onDevice]}
          duels={duels}
        />
        <div className="grid grid-cols-1 gap-1">
          <TodayCard />
        </div>
      </div>
      <div className="grid grid-cols-1 gap-2.5 sm:grid-cols-2 sm:gap-5">
        <PlayerMode lists={lists} whyUnranked={signedIn ? null : t("home.signInForLeaderboard")} />
        <ComputerMode lists={lists} />
      </div>
      {isNew && games.length === 0 && <GuideOffer />}
      <NextPuzzle initial={initial.puzzles} />
      <RefusedGames />
      <Link href="/how-to-play" className="link justify-self-center py-2 text-sm">
        {t("rules.howToPlay")}
      </Link>
    </div>
  );
}
