import type { Translator } from "@jotto/messages";
import { useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { Link } from "@/ui/link";
import { useTranslator } from "@/ui/translator";
import { useTRPC, type Outputs } from "@/client/trpc";
import { MovingNumber } from "../board/moving-number";
import type { GameSummary } from "./game";

type Answer = Outputs["leaderboard"]["movement"];

function describeNext(t: Translator, next: NonNullable<Answer>["next"]): string {
  if (!next) return t("ranked.nobodyIsBetter");
  const { score } = next;
  return "level" in next
    ? t("ranked.nextToPassIsComputer", { level: next.level, score })
    : t("ranked.nextToPass", { name: next.name, score });
}

function Movement({ before, after, gamesLeft, next }: NonNullable<Answer>) {
  const t = useTranslator();
  return (
    <span className="grid min-w-0 grow">
      <span className="sr-only">{t("ranked.leaderboard")}. </span>
      <span className="flex flex-wrap items-baseline justify-center gap-x-3">
        <span>
          {t("ranked.score")}{" "}
          <MovingNumber from={before?.score ?? null} to={after.score} decimals={2} lowerIsBetter />
        </span>{" "}
        {after.rank !== null && (
          <span>
            {t("ranked.rank")}{" "}
            <MovingNumber from={before?.rank ?? null} to={after.rank} lowerIsBetter climbs />
          </span>
        )}
        {gamesLeft > 0 && <span>{t("ranked.moreForARank", { count: gamesLeft })}</span>}
      </span>{" "}
      <span className="wrap-anywhere">{describeNext(t, next)}</span>
    </span>
  );
}

/** The way to the leaderboard, which shows what the game has done there. */
export default function RankedResult({ game: { id: gameId, difficulty } }: { game: GameSummary }) {
  const t = useTranslator();
  const movement = useQuery(useTRPC().leaderboard.movement.queryOptions({ gameId })).data;
  return (
    <Link
      href={`/leaderboard?difficulty=${difficulty}`}
      className="flex min-h-12 items-center rounded-lg bg-wash px-1 py-1 text-[13px] leading-4 hover:bg-rule roomy:min-h-20 roomy:text-base roomy:leading-6"
    >
      {movement ? (
        <Movement {...movement} />
      ) : (
        <span className="grow text-base font-semibold">{t("ranked.leaderboard")}</span>
      )}
      <ChevronRight size={18} className="shrink-0 text-action" />
    </Link>
  );
}
