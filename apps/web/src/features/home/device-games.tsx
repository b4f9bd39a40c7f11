import { useReducer } from "react";
import { Button } from "@/ui/button";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { useHydrated } from "@/ui/use-hydrated";
import { forgetGame, ownGames } from "@/client/offline/games";
import { pageOf } from "../play/kinds";

/** The server cannot know of them, so a page begins with none. */
export const useDeviceGames = () => (useHydrated() ? ownGames() : []);

/** Games played offline that the server would not take. Each stays until its player lets it go. */
export function RefusedGames() {
  const [, drawAgain] = useReducer((draws: number) => draws + 1, 0);
  return useDeviceGames().map(
    ({ view, refusal }) =>
      refusal && (
        <Notice key={view.id}>
          <Link className="link" href={pageOf(view)}>
            A game played offline
          </Link>{" "}
          is not in your history. {refusal}{" "}
          <Button
            small
            onClick={() => {
              forgetGame(view.id);
              drawAgain();
            }}
          >
            Remove it
          </Button>
        </Notice>
      ),
  );
}
