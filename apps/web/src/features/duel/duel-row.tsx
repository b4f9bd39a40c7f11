import { RowLink } from "@/ui/row-link";
import { useTranslator } from "@/ui/translator";
import { describeProgress, describeTurnOf, needsYou, opponentOf, type DuelSummary } from "./duel";

export function DuelRow({ duel }: { duel: DuelSummary }) {
  const t = useTranslator();
  const turn = describeTurnOf(t, duel);
  return (
    <RowLink
      href={`/duel/${duel.id}`}
      title={t("duel.withOpponent", { name: opponentOf(t, duel) })}
      note={describeProgress(t, duel)}
      aside={needsYou(duel) ? <strong>{turn}</strong> : turn}
    />
  );
}
