import { RowLink } from "@/ui/row-link";
import { describeProgress, describeTurnOf, needsYou, opponentOf, type DuelSummary } from "./duel";

export function DuelRow({ duel }: { duel: DuelSummary }) {
  const turn = describeTurnOf(duel);
  return (
    <RowLink
      href={`/duel/${duel.id}`}
      title={`Duel with ${opponentOf(duel)}`}
      note={describeProgress(duel)}
      aside={needsYou(duel) ? <strong>{turn}</strong> : turn}
    />
  );
}
