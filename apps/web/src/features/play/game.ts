import { useQuery, useQueryClient, type QueryKey } from "@tanstack/react-query";
import { codeOf, UNTIL_ANSWERED } from "../api/failures";
import { useTRPC, type Inputs, type Outputs } from "../api/trpc";

/** The game, refreshed whenever this tab or the connection comes back. */
export function useGame(initial: Game): Game {
  return useQuery(useTRPC().game.get.queryOptions({ gameId: initial.id }, { initialData: initial })).data;
}

/** Options for any move. Each names its turn, so it can be sent again until it is answered. */
export function useMoveOptionsFor<View extends { revision: number }>(queryKey: QueryKey) {
  const queries = useQueryClient();
  return {
    ...UNTIL_ANSWERED,
    onSuccess(view: View) {
      queries.setQueryData<View>(queryKey, (shown) =>
        shown && shown.revision > view.revision ? shown : view,
      );
      // A read under way may be older than this move, or newer. Starting it again settles which.
      if (queries.isFetching({ queryKey })) void queries.invalidateQueries({ queryKey });
    },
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
