// Only the browser knows the player's date, so the server draws no page with today's word in it.
import type { Language } from "@jotto/words/languages";
import { useQuery } from "@tanstack/react-query";
import { Flame } from "lucide-react";
import { asClock, useSecondsUntil } from "@/ui/countdown";
import { useTranslator } from "@/ui/translator";
import { localZone } from "@/client/time-zone";
import { useTRPC, type Outputs } from "@/client/trpc";

export type Today = Outputs["daily"]["today"];

/** Asked again at midnight, and then now and again, since the server's clock may be a little behind. */
export const useToday = (language: Language) =>
  useQuery(
    useTRPC().daily.today.queryOptions(
      { ...localZone(), language },
      {
        refetchInterval: ({ state }) =>
          state.data && Math.max(5000, Date.parse(state.data.nextAt) - state.dataUpdatedAt),
      },
    ),
  );

export function TimeToNextWord({ today }: { today: Today }) {
  const seconds = useSecondsUntil(Date.parse(today.nextAt));
  return <span className="tabular-nums">{seconds === null ? "…" : asClock(seconds)}</span>;
}

export function Streak({ today: { streak } }: { today: Today }) {
  const t = useTranslator();
  if (streak === 0) return null;
  return (
    <span className="inline-flex items-center gap-0.5 font-semibold whitespace-nowrap">
      <Flame size={16} />
      {t("play.streakOfDays", { count: streak })}
    </span>
  );
}
