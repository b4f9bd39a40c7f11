import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useTranslator } from "@/ui/translator";
import { writeStored, PUZZLE_RATING } from "@/client/storage";
import { useTRPC } from "@/client/trpc";
import { MovingNumber } from "../board/moving-number";
import type { GameSummary } from "./game";

export default function PuzzleResult({ game }: { game: GameSummary }) {
  const t = useTranslator();
  const result = useQuery(
    useTRPC().puzzle.result.queryOptions({ gameId: game.id }, { staleTime: "static" }),
  ).data;
  useEffect(() => {
    if (result) writeStored(PUZZLE_RATING, result.after);
  }, [result]);
  if (result === null) return null;
  const wasHelped = result?.helped && game.status === "solved";
  return (
    <section
      aria-label={t("ending.yourPuzzleRating")}
      className="grid min-h-14 content-center rounded-lg bg-wash px-2 py-1.5 text-sm roomy:min-h-20 roomy:text-base"
    >
      {result && (
        <>
          <p>
            {t("ending.yourRating")} <MovingNumber from={result.before} to={result.after} />
          </p>
          <p className="text-faded">
            {wasHelped ? t("ending.helpCountsAsAMiss") : t("ending.puzzleIsRated", { rating: result.puzzle })}
          </p>
        </>
      )}
    </section>
  );
}
