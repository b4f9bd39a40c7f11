import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { keep, PUZZLE_RATING } from "@/client/device";
import { useTRPC } from "@/client/trpc";
import { MovingNumber } from "../board/moving-number";
import type { GameSummary } from "./game";

export default function PuzzleResult({ game }: { game: GameSummary }) {
  const result = useQuery(
    useTRPC().puzzle.result.queryOptions({ gameId: game.id }, { staleTime: "static" }),
  ).data;
  useEffect(() => void (result && keep(PUZZLE_RATING, result.after)), [result]);
  if (result === null) return null;
  const wasHelped = result?.helped && game.status === "solved";
  return (
    <section
      aria-label="Your puzzle rating"
      className="grid min-h-14 content-center rounded-lg bg-wash px-2 py-1.5 text-sm roomy:min-h-20 roomy:text-base"
    >
      {result && (
        <>
          <p>
            Your rating <MovingNumber from={result.before} to={result.after} />
          </p>
          <p className="text-faded">
            {wasHelped ? "You had help, so it counts as a miss." : `This puzzle is rated ${result.puzzle}.`}
          </p>
        </>
      )}
    </section>
  );
}
