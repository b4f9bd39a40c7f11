import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
import { inCapitals } from "../board/tiles";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { Board } from "../board/board";
import type { Game } from "../play/game";
import { NextGame } from "../play/start-button";

/** Walks from a puzzle's clues to its word, one step of the coach's at a time. */
export function Solution({ game }: { game: Game }) {
  const t = useTranslator();
  const { data, error } = useQuery(useTRPC().game.assist.queryOptions({ gameId: game.id, turn: 0 }));
  const [at, setAt] = useState(0);
  const { spelling } = game;
  const proofs = data?.proofs ?? [];
  const proof = proofs[at];
  const marks = Object.fromEntries(proofs.slice(0, at + 1).flatMap(({ marks }) => Object.entries(marks)));
  const end = t("review.allFiveLettersSpell", { word: inCapitals(game.secret ?? "", spelling) });
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:gap-8">
      <Board
        label={t("review.clues")}
        turns={game.clues}
        {...{ marks, spelling }}
        secret={data && !proof ? game.secret : null}
        lookOf={(row) => ({ lit: proof?.rows.includes(row) })}
      />
      <div className="grid grid-cols-1 gap-3">
        <div className="grid grid-cols-2 gap-2 aria-disabled:*:text-faded">
          <Button busy={at === 0} onClick={() => setAt(at - 1)}>
            {t("review.previousStep")}
          </Button>
          <Button look={proof ? "primary" : "plain"} busy={!proof} onClick={() => setAt(at + 1)}>
            {t("review.nextStep")}
          </Button>
        </div>
        <p aria-live="polite" className="min-h-24 rounded-md bg-highlight p-3">
          {data ? (
            <>
              <strong>{t("review.stepOf", { step: at + 1, steps: proofs.length + 1 })}</strong>{" "}
              {proof?.text ?? end}
            </>
          ) : (
            (messageOf(t, error) ?? t("review.thinking"))
          )}
        </p>
        <NextGame game={game} look={proof ? "plain" : "primary"} />
        <ButtonLink look="quiet" href="/learn">
          {t("review.allPuzzles")}
        </ButtonLink>
      </div>
    </div>
  );
}
