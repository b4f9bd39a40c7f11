import { useQuery, useQueryClient } from "@tanstack/react-query";
import { codeOf, UNTIL_ANSWERED } from "../api/failures";
import { useTRPC } from "../api/trpc";
import type { Game } from "./game";

/** The game, refreshed whenever this tab or the connection comes back. */
export function useGame(initial: Game): Game {
  return useQuery(useTRPC().game.get.queryOptions({ gameId: initial.id }, { initialData: initial })).data;
}

/** Options for any move. Each names its turn, so it can be sent again until it is answered. */
export function useMoveOptions(gameId: string) {
  const queries = useQueryClient();
  const trpc = useTRPC();
  const queryKey = trpc.game.get.queryKey({ gameId });
  return {
    ...UNTIL_ANSWERED,
    async onSuccess(game: Game) {
      // A read that began before the move must not land on top of it.
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, game);
      void queries.invalidateQueries(trpc.game.assist.queryFilter({ gameId }));
    },
    async onError(error: unknown) {
      if (codeOf(error) === "CONFLICT") await queries.invalidateQueries({ queryKey });
    },
  };
}
