import { Link } from "@/ui/link";
import { plural } from "@/ui/plural";
import type { Outputs } from "@/client/trpc";
import { LessonCard } from "../learn/ladder";
import { describeSlip, HABIT_NAMES } from "../review/slips";

export function Habit({
  habit,
  lesson,
  times,
  games,
  example,
  spelling,
}: NonNullable<Outputs["progress"]["get"]["habit"]>) {
  const when = games === 1 ? "your last game" : `your last ${games} games`;
  return (
    <section
      aria-label="What costs you most"
      className="grid grid-cols-1 items-center gap-2 rounded-lg bg-highlight p-3 sm:col-span-2 sm:grid-cols-2 sm:gap-8 sm:p-5"
    >
      <div className="grid gap-1">
        <p className="text-xs font-semibold tracking-wide uppercase">What costs you most</p>
        <h2 className="text-lg leading-5.5">{HABIT_NAMES[habit]}</h2>
        <p className="text-sm wrap-anywhere">
          {`It weakened ${plural(times, "guess", "guesses")} in ${when}. `}
          {describeSlip({ habit, letters: example.letters }, example.word, spelling)}{" "}
          <Link className="link" href={`/review/${example.gameId}?turn=${example.turn + 1}`}>
            See that turn
          </Link>
        </p>
      </div>
      <LessonCard lesson={lesson} note="The lesson for it" />
    </section>
  );
}
