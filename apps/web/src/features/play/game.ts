import { useQueryClient, type QueryKey } from "@tanstack/react-query";
import { codeOf } from "@/client/failures";
import { showMove, usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Inputs, type Outputs } from "@/client/trpc";

export function useGame(initial: Game) {
  const { data, error } = usePreloadedQuery(useTRPC().game.get.queryOptions({ gameId: initial.id }), initial);
  return { game: data, gone: codeOf(error) === "NOT_FOUND" };
}

/** Options for any move. Its answer is the new view. */
export function useMoveOptionsFor<View extends { revision: number }>(queryKey: QueryKey) {
  const queries = useQueryClient();
  return {
    meta: { skipsRefresh: true },
    onSuccess: (view: View) => showMove(queries, queryKey, view),
    async onError(error: unknown) {
      if (codeOf(error) === "CONFLICT") await queries.invalidateQueries({ queryKey });
    },
  };
}

export const useMoveOptions = (gameId: string) =>
  useMoveOptionsFor<Game>(useTRPC().game.get.queryKey({ gameId }));

export type Game = Outputs["game"]["get"];
export type GameSummary = Outputs["game"]["inProgress"][number];
export type GameChoice = Inputs["game"]["start"];
