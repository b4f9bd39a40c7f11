import type { Outputs } from "../api/trpc";

export type Duel = Outputs["duel"]["get"];
export type DuelSummary = Outputs["duel"]["inProgress"][number];

export const opponentOf = ({ opponent: { name, strategy } }: DuelSummary) =>
  strategy ? "the computer" : (name ?? "your friend");

export function describeTurnOf({ status, seat, yourTurn }: DuelSummary): string {
  if (status === "waiting") return seat === "host" ? "Waiting" : "Your turn";
  return yourTurn ? "Your turn" : "Their turn";
}
