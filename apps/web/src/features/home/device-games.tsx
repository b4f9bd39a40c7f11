import { useEffect, useReducer } from "react";
import { Button } from "@/ui/button";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { useHydrated } from "@/ui/use-hydrated";
import { watchDevice } from "@/client/device";
import { forgetGame, ownGames } from "@/client/offline/games";
import { pageOf } from "../play/kinds";

/** The server cannot know of them, so a page begins with none. */
export function useDeviceGames() {
  const [, drawAgain] = useReducer((draws: number) => draws + 1, 0);
  useEffect(() => watchDevice(drawAgain), []);
  return useHydrated() ? ownGames() : [];
}

/** Games played offline that the server would not take. Each stays until its player lets it go. */
export function RefusedGames() {
  return useDeviceGames().map(
    ({ view, refusal }) =>
      refusal && (
        <Notice key={view.id}>
          <Link className="link" href={pageOf(view)}>
            A game played offline
          </Link>{" "}
          is not in your history. {refusal}{" "}
          <Button small onClick={() => forgetGame(view.id)}>
            Remove it
          </Button>
        </Notice>
      ),
  );
}
