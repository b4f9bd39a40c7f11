import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { describeTime } from "@/ui/plural";
import { codeOf, messageOf } from "@/client/failures";
import { useFromPage } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { useLive, usePresence } from "@/client/use-live";
import { useGame, useMoveOptionsFor, type Game } from "../play/game";

export type Duel = Outputs["duel"]["get"];
export type DuelSummary = Outputs["duel"]["inProgress"][number];

export const PAIR_SPENT = "You two have had five rated duels in a day, so this one does not count.";

export const opponentOf = ({ open, opponent: { name, strategy } }: DuelSummary) =>
  strategy ? "the computer" : (name ?? (open ? "an opponent" : "your friend"));

export const describeTerms = ({ clockSeconds, rated }: Pick<DuelSummary, "clockSeconds" | "rated">) =>
  `${rated ? "Rated" : "Not rated"}, ${clockSeconds ? `${describeTime(clockSeconds)} each` : "no clock"}`;

export function describeTurnOf({ status, side, yourTurn }: DuelSummary): string {
  if (status === "waiting") return side === "first" ? "Waiting" : "Your turn";
  return yourTurn ? "Your turn" : "Their turn";
}

export function describeProgress({ status, isRematch, you }: DuelSummary): string {
  if (status !== "waiting") return `Guess ${you.turns.length + 1}`;
  return isRematch ? "A rematch" : "Nobody has joined yet";
}

/** The duel, kept live. */
export function useDuel(initial: Duel) {
  // No event says that somebody has gone quiet.
  const options = useTRPC().duel.get.queryOptions(
    { duelId: initial.id },
    { refetchInterval: ({ state }) => Boolean(state.data?.opponentHere) && 6000 },
  );
  const { data: duel, error } = useFromPage(options, initial);
  const gone = codeOf(error) === "NOT_FOUND" ? messageOf(error) : null;
  const seated = duel.status !== "waiting" || duel.side === "first" || duel.isRematch;
  useLive(options.queryKey, seated && !gone);
  usePresence(duel.id, seated && !gone);
  useTitleFlag(duel.yourTurn && !gone ? "Your turn · " : "");
  return { duel, gone };
}

/** Your side is played as any game is. Whichever of it and its duel has fallen behind the other is read again. */
export function useOwnSide(duelId: string, inDuel: Game): Game {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const { game } = useGame(inDuel);
  const gameId = game.id;
  const lead = game.revision - inDuel.revision;
  useEffect(() => {
    if (lead > 0) void queries.invalidateQueries(trpc.duel.get.queryFilter({ duelId }));
    if (lead < 0) void queries.invalidateQueries(trpc.game.get.queryFilter({ gameId }));
  }, [trpc, queries, duelId, gameId, lead]);
  return game;
}

/** The framework writes the title when it likes, so the flag is put back whenever it does. */
function useTitleFlag(flag: string): void {
  useEffect(() => {
    if (!flag) return;
    const raise = () => void (document.title.startsWith(flag) || (document.title = flag + document.title));
    const observer = new MutationObserver(raise);
    observer.observe(document.head, { childList: true, subtree: true, characterData: true });
    raise();
    return () => {
      observer.disconnect();
      document.title = document.title.replace(flag, "");
    };
  }, [flag]);
}

export const useDuelMoveOptions = (duelId: string) =>
  useMoveOptionsFor<Duel>(useTRPC().duel.get.queryKey({ duelId }));
