import type { Translator } from "@jotto/messages";
import clsx from "clsx";
import { GUESS_LIMITS } from "@jotto/engine/rules";
import { useTranslator } from "@/ui/translator";
import type { Outputs } from "@/client/trpc";

type Results = Outputs["daily"]["results"];

function describeStanding(t: Translator, { players, you: { standing } }: Results): string {
  if (!standing) return t("daily.youPlayedAfterTheDay");
  const { better, same, worse } = standing;
  if (better === 0 && same === 0) return t("daily.nobodyDidAsWell");
  if (worse > 0) return t("daily.youDidBetterThan", { worse, others: players - 1 });
  return same > 0
    ? t("daily.othersDidTheSame", { count: same })
    : t("daily.othersDidBetter", { count: better });
}

/** A column for each number of guesses, and a last one for those who did not solve it. Yours is in ink. */
export function DailyTally({ results }: { results: Results }) {
  const t = useTranslator();
  const { players, solvedIn, you } = results;
  const solved = Array.from(
    { length: GUESS_LIMITS.easy },
    (_, at) => solvedIn.find((row) => row.guesses === at + 1)?.players ?? 0,
  );
  const solvers = solved.reduce((sum, count) => sum + count, 0);
  const columns = [...solved, players - solvers];
  const own = you.status === "solved" ? you.guesses - 1 : solved.length;
  const told = solved.flatMap((count, at) =>
    count > 0 ? t("daily.playersInGuesses", { players: count, guesses: at + 1 }) : [],
  );
  if (players === 0) return <p>{t("daily.nobodyPlayedIt")}</p>;
  if (players === 1 && you.standing) return <p>{t("daily.nobodyElseHasFinished")}</p>;
  return (
    <figure className="grid gap-2">
      <p className="font-semibold">{describeStanding(t, results)}</p>
      <div
        role="img"
        aria-label={[...told, t("daily.didNotSolveIt", { count: players - solvers })].join(", ")}
        className="flex gap-px text-xs"
      >
        {columns.map((count, at) => (
          <div key={at} className={clsx("flex-1 text-center", at === own ? "font-bold" : "text-faded")}>
            <div className="flex h-36 flex-col justify-end border-b pt-4">
              {count > 0 && <span className="-mt-4 shrink-0">{count}</span>}
              <div
                className={clsx("shrink-0 rounded-t-sm", at === own && you.standing ? "bg-ink" : "bg-edge")}
                style={{ height: `${(100 * count) / Math.max(...columns)}%` }}
              />
            </div>
            {at < solved.length ? at + 1 : "✕"}
          </div>
        ))}
      </div>
      <figcaption className="text-sm text-faded">
        {t("daily.guessesEveryoneTook")}
        {players > 1 && ` ${t("daily.soManySolvedIt", { solvers, players })}`}
      </figcaption>
    </figure>
  );
}
