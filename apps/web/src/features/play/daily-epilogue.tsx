import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { guesses, plural } from "@/ui/plural";
import { useTRPC, type Outputs } from "../api/trpc";
import type { GameSummary } from "./game";
import { here, TimeToNextWord, useToday } from "./today";

function Figure({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div>
      <dt className="text-xs text-faded">{name}</dt>
      <dd className="font-serif text-lg leading-5 font-semibold">{children ?? "…"}</dd>
    </div>
  );
}

/** A column for each number of guesses, and a last one for those who did not solve it. */
function Everyone({
  game,
  results: { players, solvedIn },
}: {
  game: GameSummary;
  results: Outputs["daily"]["results"];
}) {
  const solved = Array.from(
    { length: game.rules.guessLimit ?? 0 },
    (_, at) => solvedIn.find((row) => row.guesses === at + 1)?.players ?? 0,
  );
  const solvers = solved.reduce((sum, count) => sum + count, 0);
  const columns = [...solved, players - solvers];
  const own = game.status === "solved" ? game.turns.length - 1 : solved.length;
  const told = solved.flatMap((count, at) => (count > 0 ? `${count} in ${guesses(at + 1)}` : []));
  if (players === 0) return <p className="text-xs text-faded">Nobody played it on the day.</p>;
  return (
    <figure>
      <div
        role="img"
        aria-label={[...told, `${players - solvers} did not solve it`].join(", ")}
        className="flex gap-px text-[10px] leading-3"
      >
        {columns.map((count, at) => (
          <div key={at} className={`flex-1 ${at === own ? "font-bold" : "text-faded"}`}>
            <div className="flex h-6 items-end border-b md:h-12">
              <div
                className={`grow rounded-t-sm ${at === own ? "bg-ink" : "bg-edge"}`}
                style={{ height: `${(100 * count) / Math.max(...columns)}%` }}
              />
            </div>
            {at < solved.length ? at + 1 : "✕"}
          </div>
        ))}
      </div>
      <figcaption className="text-xs text-faded">
        Guesses that everyone took. {solvers} of {plural(players, "player")} solved it.
      </figcaption>
    </figure>
  );
}

export default function DailyEpilogue({ game }: { game: GameSummary }) {
  const trpc = useTRPC();
  const today = useToday().data;
  const par = useQuery(
    trpc.review.comparison.queryOptions({ gameId: game.id }, { staleTime: "static" }),
  ).data;
  const results = useQuery(
    trpc.daily.results.queryOptions({ number: game.dailyNumber ?? 0, ...here() }),
  ).data;
  return (
    <>
      <dl className="grid grid-cols-3">
        <Figure name="Your streak">{today && plural(today.streak, "day")}</Figure>
        <Figure name="The computer">{par && guesses(par.length)}</Figure>
        <Figure name="Next word in">{today && <TimeToNextWord today={today} />}</Figure>
      </dl>
      <div className="min-h-13">{results && <Everyone {...{ game, results }} />}</div>
    </>
  );
}
