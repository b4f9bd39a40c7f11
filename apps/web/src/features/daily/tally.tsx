import clsx from "clsx";
import { GUESS_LIMITS } from "@jotto/engine/rules";
import { guesses, plural } from "@/ui/plural";
import type { Outputs } from "@/client/trpc";

type Results = Outputs["daily"]["results"];

const others = (count: number) => plural(count, "other player");

function describeStanding({ players, you: { standing } }: Results): string {
  if (!standing) return "You played after the day, so you are not counted.";
  const { better, same, worse } = standing;
  if (better === 0 && same === 0) return "Nobody else did as well as you.";
  if (worse > 0) return `You did better than ${worse} of the ${players - 1} other players.`;
  return same > 0 ? `${others(same)} did the same as you.` : `${others(better)} did better than you.`;
}

/** A column for each number of guesses, and a last one for those who did not solve it. Yours is in ink. */
export function DailyTally({ results }: { results: Results }) {
  const { players, solvedIn, you } = results;
  const solved = Array.from(
    { length: GUESS_LIMITS.easy },
    (_, at) => solvedIn.find((row) => row.guesses === at + 1)?.players ?? 0,
  );
  const solvers = solved.reduce((sum, count) => sum + count, 0);
  const columns = [...solved, players - solvers];
  const own = you.status === "solved" ? you.guesses - 1 : solved.length;
  const told = solved.flatMap((count, at) => (count > 0 ? `${count} in ${guesses(at + 1)}` : []));
  if (players === 0) return <p>Nobody played it on the day.</p>;
  if (players === 1 && you.standing)
    return <p>Nobody else has finished it yet. Come back later to see where you stand.</p>;
  return (
    <figure className="grid gap-2">
      <p className="font-semibold">{describeStanding(results)}</p>
      <div
        role="img"
        aria-label={[...told, `${players - solvers} did not solve it`].join(", ")}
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
        Guesses that everyone took.{players > 1 && ` ${solvers} of ${players} players solved it.`}
      </figcaption>
    </figure>
  );
}
