import { useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { Link } from "@/ui/link";
import { useTRPC, type Outputs } from "@/client/trpc";
import { MovingNumber } from "../board/moving-number";
import type { GameSummary } from "./game";
import { LEVEL_NAMES } from "./level-names";

type Answer = Outputs["leaderboard"]["movement"];

function describeNext(next: NonNullable<Answer>["next"]): string {
  if (!next) return "Nobody has a better score!";
  const who = "level" in next ? `the ${LEVEL_NAMES[next.level]} computer` : next.name;
  return `Next to pass: ${who}, on ${next.score.toFixed(2)}.`;
}

function Movement({ before, after, gamesLeft, next }: NonNullable<Answer>) {
  return (
    <span className="grid min-w-0 grow">
      <span className="sr-only">Leaderboard. </span>
      <span className="flex flex-wrap items-baseline justify-center gap-x-3">
        <span>
          Score <MovingNumber from={before?.score ?? null} to={after.score} decimals={2} lowerIsBetter />
        </span>{" "}
        {after.rank !== null && (
          <span>
            Rank <MovingNumber from={before?.rank ?? null} to={after.rank} lowerIsBetter climbs />
          </span>
        )}
        {gamesLeft > 0 && <span>{`${gamesLeft} more for a rank`}</span>}
      </span>{" "}
      <span className="wrap-anywhere">{describeNext(next)}</span>
    </span>
  );
}

/** The way to the leaderboard, which shows what the game has done there. */
export default function RankedResult({ game: { id: gameId, difficulty } }: { game: GameSummary }) {
  const movement = useQuery(useTRPC().leaderboard.movement.queryOptions({ gameId })).data;
  return (
    <Link
      href={`/leaderboard?difficulty=${difficulty}`}
      className="flex min-h-12 items-center rounded-lg bg-wash px-1 py-1 text-[13px] leading-4 hover:bg-rule roomy:min-h-20 roomy:text-base roomy:leading-6"
    >
      {movement ? (
        <Movement {...movement} />
      ) : (
        <span className="grow text-base font-semibold">Leaderboard</span>
      )}
      <ChevronRight size={18} className="shrink-0 text-action" />
    </Link>
  );
}
