import { useQuery } from "@tanstack/react-query";
import { useTranslator } from "@/ui/translator";
import { describeScore, nameInSentence } from "@/shared/people";
import { useTRPC } from "@/client/trpc";
import type { GameSummary } from "./game";

/** It keeps its height while the duel is read. */
export default function DuelOpponent({ game }: { game: GameSummary }) {
  const t = useTranslator();
  const duel = useQuery(useTRPC().duel.get.queryOptions({ duelId: game.matchId ?? "" })).data;
  const against =
    duel &&
    (duel.opponent.strategy
      ? t("play.againstTheComputer")
      : t("play.against", { name: nameInSentence(t, duel.opponent) }));
  return (
    <p className="min-h-6 font-semibold wrap-anywhere">
      {against} {duel?.score && `${describeScore(t, duel.score)}.`}
    </p>
  );
}
