import { codeOf, messageOf } from "../api/failures";
import { useFromPage } from "../api/freshness";
import { useTRPC, type Outputs } from "../api/trpc";
import { useLive } from "../api/use-live";
import { useMoveOptionsFor } from "../play/game";

export type Duel = Outputs["duel"]["get"];
export type DuelSummary = Outputs["duel"]["inProgress"][number];

export const opponentOf = ({ opponent: { name, strategy } }: DuelSummary) =>
  strategy ? "the computer" : (name ?? "your friend");

export function describeTurnOf({ status, seat, yourTurn }: DuelSummary): string {
  if (status === "waiting") return seat === "host" ? "Waiting" : "Your turn";
  return yourTurn ? "Your turn" : "Their turn";
}

/** The duel, kept live. */
export function useDuel(initial: Duel) {
  const options = useTRPC().duel.get.queryOptions({ duelId: initial.id });
  const { data: duel, error } = useFromPage(options, initial);
  const gone = codeOf(error) === "NOT_FOUND" ? messageOf(error) : null;
  const seated = duel.status !== "waiting" || duel.seat === "host" || duel.isRematch;
  useLive(options.queryKey, seated && !gone);
  return { duel, gone };
}

export const useDuelMoveOptions = (duelId: string) =>
  useMoveOptionsFor<Duel>(useTRPC().duel.get.queryKey({ duelId }));
