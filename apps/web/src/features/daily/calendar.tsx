import type { Translator } from "@jotto/messages";
import type { Language } from "@jotto/words/languages";
import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { ArrowButton } from "@/ui/arrow-button";
import { Link } from "@/ui/link";
import { useTranslator } from "@/ui/translator";
import type { Outputs } from "@/client/trpc";
import { dailyPathOf } from "../play/daily-path";
import type { GameSummary } from "../play/game";

export type Days = Outputs["daily"]["calendar"];
type Try = Days["tries"][number];

const DAY = 86_400_000;
/** Any week, from its Monday. */
const WEEK = Array.from({ length: 7 }, (_, at) => Date.UTC(2024, 0, 1 + at));

/** Midnight UTC of a number's date. */
const dateOf = (number: number, today: Days) =>
  new Date(Date.parse(today.date) + (number - today.number) * DAY);
const monthOf = (date: Date) => date.getUTCFullYear() * 12 + date.getUTCMonth();

export const nameOfDay = (t: Translator, number: number, days: Days) =>
  t.format.dateTime(dateOf(number, days), { weekday: "long", day: "numeric", month: "long" });

export function describeTry(t: Translator, one?: Try): string {
  if (!one) return t("daily.notPlayed");
  const result =
    one.status === "solved"
      ? t("game.solvedIn", { count: one.guesses })
      : t(`game.status.${one.status as GameSummary["status"]}`);
  return one.late ? t("daily.afterTheDay", { result }) : result;
}

function signOf({ status, guesses }: Try): string {
  if (status === "solved") return `✓${guesses}`;
  return status === "playing" ? "…" : "✕";
}

export function Calendar({ days, shown, language }: { days: Days; shown: number; language: Language }) {
  const t = useTranslator();
  const [month, setMonth] = useState(monthOf(dateOf(shown, days)));
  const first = Math.min(1, days.number);
  const year = Math.floor(month / 12);
  const start = new Date(Date.UTC(year, month % 12));
  const length = new Date(Date.UTC(year, (month % 12) + 1, 0)).getUTCDate();
  const numberOf = (at: number) => days.number + (+start - Date.parse(days.date)) / DAY + at;
  const dates = Array.from({ length }, (_, at) => at).filter(
    (at) => numberOf(at) >= first && numberOf(at) <= days.number,
  );

  return (
    <section aria-label={t("daily.calendar")} className="grid gap-2">
      <div className="flex items-center gap-1.5">
        <h2 aria-live="polite" className="grow text-xl first-letter:uppercase">
          {t.format.dateTime(start, { month: "long", year: "numeric" })}
        </h2>
        <ArrowButton
          label={t("daily.earlierMonth")}
          icon={ChevronLeft}
          atEnd={numberOf(0) <= first}
          onClick={() => setMonth(month - 1)}
        />
        <ArrowButton
          label={t("daily.laterMonth")}
          icon={ChevronRight}
          atEnd={numberOf(length) > days.number}
          onClick={() => setMonth(month + 1)}
        />
      </div>
      <div className="grid grid-cols-7 gap-1 text-center text-sm">
        {WEEK.map((day) => (
          <span key={day} aria-hidden className="text-xs text-faded">
            {t.format.dateTime(day, { weekday: "short" })}
          </span>
        ))}
        {dates.map((at) => {
          const number = numberOf(at);
          const one = days.tries.find((one) => one.number === number);
          const style =
            at === dates[0] ? { gridColumnStart: ((start.getUTCDay() + at + 6) % 7) + 1 } : undefined;
          return (
            <Link
              key={at}
              href={dailyPathOf(language, number)}
              aria-current={number === shown ? "date" : undefined}
              style={style}
              className={clsx(
                "h-11 rounded-md border border-edge bg-sheet pt-1 leading-4 hover:bg-wash aria-[current]:shadow-[inset_0_0_0_2px_var(--color-action)]",
                one?.late && "border-dashed",
              )}
            >
              <span className="sr-only">
                {t("daily.dayAndResult", { day: nameOfDay(t, number, days), result: describeTry(t, one) })}
              </span>
              <span aria-hidden className="grid">
                {at + 1}
                <strong>{one && signOf(one)}</strong>
              </span>
            </Link>
          );
        })}
      </div>
      <p className="text-sm text-faded">{t("daily.whatATickMeans")}</p>
    </section>
  );
}
