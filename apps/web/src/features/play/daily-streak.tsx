import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { guesses, plural } from "@/ui/plural";
import { useTRPC } from "@/client/trpc";
import { DailyTally } from "./daily-tally";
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
      <div className="min-h-13">{results && <DailyTally results={results} />}</div>
    </>
  );
}
