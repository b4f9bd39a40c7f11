import type { Language } from "@jotto/words/languages";
import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Link } from "@/ui/link";
import type { Outputs } from "@/client/trpc";
import { dailyPathOf } from "../play/daily-path";
import { STATUS_NAMES } from "../play/vocabulary";

export type Days = Outputs["daily"]["calendar"];
type Try = Days["tries"][number];

const DAY = 86_400_000;
const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** Midnight UTC of a number's date. */
const dateOf = (number: number, today: Days) =>
  new Date(Date.parse(today.date) + (number - today.number) * DAY);
const monthOf = (date: Date) => date.getUTCFullYear() * 12 + date.getUTCMonth();
const spell = (date: Date, parts: Intl.DateTimeFormatOptions) =>
  date.toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

export const nameOfDay = (number: number, days: Days) =>
  spell(dateOf(number, days), { weekday: "long", day: "numeric", month: "long" });

export function describeTry(one?: Try): string {
  if (!one) return "Not played";
  const result =
    one.status === "solved"
      ? `Solved in ${one.guesses}`
      : STATUS_NAMES[one.status as keyof typeof STATUS_NAMES];
  return one.late ? `${result}, after the day` : result;
}

const signOf = ({ status, guesses }: Try) =>
  status === "solved" ? `✓${guesses}` : status === "playing" ? "…" : "✕";

export function Calendar({ days, shown, language }: { days: Days; shown: number; language: Language }) {
  const [month, setMonth] = useState(monthOf(dateOf(shown, days)));
  const first = Math.min(1, days.number);
  const start = new Date(Date.UTC(0, month - 1900 * 12));
  const length = new Date(Date.UTC(0, month - 1900 * 12 + 1, 0)).getUTCDate();
  const numberOf = (at: number) => days.number + (+start - Date.parse(days.date)) / DAY + at;
  const dates = Array.from({ length }, (_, at) => at).filter(
    (at) => numberOf(at) >= first && numberOf(at) <= days.number,
  );
  const turn = (label: string, Icon: typeof ChevronLeft, by: number, atEnd: boolean) => (
    <Button
      small
      aria-label={label}
      className="aria-disabled:text-edge"
      busy={atEnd}
      onClick={() => setMonth(month + by)}
    >
      <Icon size={18} />
    </Button>
  );
  return (
    <section aria-label="Calendar" className="grid gap-2">
      <div className="flex items-center gap-1.5">
        <h2 aria-live="polite" className="grow text-xl">
          {spell(start, { month: "long", year: "numeric" })}
        </h2>
        {turn("Earlier month", ChevronLeft, -1, numberOf(0) <= first)}
        {turn("Later month", ChevronRight, 1, numberOf(length) > days.number)}
      </div>
      <div className="grid grid-cols-7 gap-1 text-center text-sm">
        {WEEKDAYS.map((name) => (
          <span key={name} aria-hidden className="text-xs text-faded">
            {name}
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
                {nameOfDay(number, days)}: {describeTry(one)}
              </span>
              <span aria-hidden className="grid">
                {at + 1}
                <strong>{one && signOf(one)}</strong>
              </span>
            </Link>
          );
        })}
      </div>
      <p className="text-sm text-faded">
        ✓7 means solved in 7 guesses. Tap a day that you missed to play it.
      </p>
    </section>
  );
}
