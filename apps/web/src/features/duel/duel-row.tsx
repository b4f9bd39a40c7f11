import { RowLink } from "@/ui/row-link";
import { describeTurnOf, opponentOf, type DuelSummary } from "./duel";

export function DuelRow({ duel }: { duel: DuelSummary }) {
  const turn = describeTurnOf(duel);
  const invitation = duel.isRematch ? "A rematch" : "Nobody has joined yet";
  return (
    <RowLink
      href={`/duel/${duel.id}`}
      title={`Duel with ${opponentOf(duel)}`}
      note={duel.status === "waiting" ? invitation : `Guess ${duel.you.turns.length + 1}`}
      aside={turn === "Your turn" ? <strong>{turn}</strong> : turn}
    />
  );
}
