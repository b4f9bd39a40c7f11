import { useEffect, useReducer } from "react";
import { Button } from "@/ui/button";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { useHydrated } from "@/ui/use-hydrated";
import { watchStorage } from "@/client/storage";
import { forgetGame, ownGames } from "@/client/offline/games";
import { pageOf } from "../play/kinds";

/** The server cannot know of them, so a page begins with none. */
export function useDeviceGames() {
  const [, drawAgain] = useReducer((draws: number) => draws + 1, 0);
  useEffect(() => watchStorage(drawAgain), []);
  return useHydrated() ? ownGames() : [];
}

/** Games played offline that the server would not take. Each stays until its player lets it go. */
export function RefusedGames() {
  const t = useTranslator();
  return useDeviceGames().map(
    ({ view, refusal }) =>
      refusal && (
        <Notice key={view.id}>
          {t.rich("home.offlineGameNotInHistory", {
            link: (text) => (
              <Link className="link" href={pageOf(view)}>
                {text}
              </Link>
            ),
          })}{" "}
          {refusal}{" "}
          <Button small onClick={() => forgetGame(view.id)}>
            {t("home.removeIt")}
          </Button>
        </Notice>
      ),
  );
}
