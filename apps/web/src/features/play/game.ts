import { useQueryClient, type QueryKey } from "@tanstack/react-query";
import { codeOf, UNTIL_ANSWERED } from "../api/failures";
import { showMove, useFromPage } from "../api/freshness";
import { useTRPC, type Inputs, type Outputs } from "../api/trpc";

export function useGame(initial: Game) {
  const { data, error } = useFromPage(useTRPC().game.get.queryOptions({ gameId: initial.id }), initial);
  return { game: data, gone: codeOf(error) === "NOT_FOUND" };
}

/** Options for any move. Each names its turn, so it can be sent again until it is answered. */
export function useMoveOptionsFor<View extends { revision: number }>(queryKey: QueryKey) {
  const queries = useQueryClient();
  return {
    ...UNTIL_ANSWERED,
    meta: { setsItsOwnView: true },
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
