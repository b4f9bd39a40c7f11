"use client";

import { useQuery } from "@tanstack/react-query";
import { Sheet } from "@/ui/page";
import { Rows } from "@/ui/row-link";
import { useTRPC } from "../api/trpc";
import type { GameSummary } from "../play/game";
import { GameRow } from "../play/game-row";

export function InProgress({ initial }: { initial: GameSummary[] }) {
  // The back button brings back the page as it was, so the list is fetched again.
  const { data: games } = useQuery(
    useTRPC().game.inProgress.queryOptions(undefined, { initialData: initial, gcTime: 0 }),
  );
  if (games.length === 0) return null;
  return (
    <Sheet title="In progress">
      <Rows>
        {games.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </Rows>
    </Sheet>
  );
}
