"use client";

import { useQuery } from "@tanstack/react-query";
import { Sheet } from "@/ui/page";
import { Rows } from "@/ui/row-link";
import { useTRPC } from "../api/trpc";
import type { DuelSummary } from "../duel/duel";
import { DuelRow } from "../duel/duel-row";
import type { GameSummary } from "../play/game";
import { GameRow } from "../play/game-row";

// The back button brings back the page as it was, so both lists are fetched again.

export function OpenDuels({ initial }: { initial: DuelSummary[] }) {
  const { data: duels } = useQuery(
    useTRPC().duel.inProgress.queryOptions(undefined, {
      initialData: initial,
      gcTime: 0,
      refetchInterval: 30_000,
    }),
  );
  return (
    duels.length > 0 && (
      <Sheet title="Your duels">
        <Rows>
          {duels.map((duel) => (
            <DuelRow key={duel.id} duel={duel} />
          ))}
        </Rows>
      </Sheet>
    )
  );
}

export function OpenGames({ initial }: { initial: GameSummary[] }) {
  const { data: games } = useQuery(
    useTRPC().game.inProgress.queryOptions(undefined, { initialData: initial, gcTime: 0 }),
  );
  return (
    games.length > 0 && (
      <Sheet title="In progress">
        <Rows>
          {games.map((game) => (
            <GameRow key={game.id} game={game} />
          ))}
        </Rows>
      </Sheet>
    )
  );
}
