import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useSubscription } from "@trpc/tanstack-react-query";
import { useEffect } from "react";
import { codeOf, messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { useMoveOptionsFor } from "../play/use-game";
import type { Duel } from "./duel";

const RECONNECT_MS = 2000;

/** The duel, kept live. Each new connection begins with an event, so whatever was missed is fetched. */
export function useDuel(initial: Duel) {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const input = { duelId: initial.id };
  const { data: duel, error } = useQuery(trpc.duel.get.queryOptions(input, { initialData: initial }));
  const gone = codeOf(error) === "NOT_FOUND" ? messageOf(error) : null;

  const seated = duel.status !== "waiting" || duel.seat === "host" || duel.isRematch;
  const enabled = seated && !gone && !duel.opponent.strategy;
  const refresh = () => void queries.invalidateQueries(trpc.duel.get.queryFilter(input));
  const { status, reset } = useSubscription(
    trpc.duel.watch.subscriptionOptions(input, { enabled, onData: refresh, onError: refresh }),
  );

  // A browser reopens a stream that breaks, but not one that was refused or that a stopping server ended.
  useEffect(() => {
    if (!enabled || (status !== "error" && status !== "idle")) return;
    const timer = setInterval(reset, RECONNECT_MS);
    return () => clearInterval(timer);
  }, [enabled, status, reset]);

  return { duel, gone };
}

export const useDuelMoveOptions = (duelId: string) =>
  useMoveOptionsFor<Duel>(useTRPC().duel.get.queryKey({ duelId }));
