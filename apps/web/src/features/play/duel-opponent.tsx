import { useQuery } from "@tanstack/react-query";
import { describeScore, nameInSentence } from "@/shared/people";
import { useTRPC } from "@/client/trpc";
import type { GameSummary } from "./game";

/** It keeps its height while the duel is read. */
export default function DuelOpponent({ game }: { game: GameSummary }) {
  const duel = useQuery(useTRPC().duel.get.queryOptions({ duelId: game.matchId ?? "" })).data;
  const against = duel && (duel.opponent.strategy ? "the computer" : nameInSentence(duel.opponent));
  return (
    <p className="min-h-6 font-semibold wrap-anywhere">
      {against && `Against ${against}.`} {duel?.score && `${describeScore(duel.score)}.`}
    </p>
  );
}
