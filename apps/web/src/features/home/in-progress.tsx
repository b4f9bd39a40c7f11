"use client";

import { Sheet } from "@/ui/page";
import { RowLink, Rows } from "@/ui/row-link";
import { useFromPage } from "../api/freshness";
import { useTRPC } from "../api/trpc";
import { describeTurnOf, opponentOf, type DuelSummary } from "../duel/duel";
import type { GameSummary } from "../play/game";
import { GameRow } from "../play/game-row";

export function OpenDuels({ initial }: { initial: DuelSummary[] }) {
  const { data: duels } = useFromPage(
    useTRPC().duel.inProgress.queryOptions(undefined, { refetchInterval: 30_000 }),
    initial,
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
  const { data: games } = useFromPage(useTRPC().game.inProgress.queryOptions(), initial);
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

function DuelRow({ duel }: { duel: DuelSummary }) {
  const turn = describeTurnOf(duel);
  const invitation = duel.isRematch ? "A rematch" : "Nobody has joined yet";
  return (
    <RowLink
      href={`/duel/${duel.id}`}
      title={`Duel with ${opponentOf(duel)}`}
      note={duel.status === "waiting" ? invitation : `Guess ${duel.you.turns.length + 1}`}
      aside={turn === "Your turn" ? <strong className="text-accent">{turn}</strong> : turn}
    />
  );
}
