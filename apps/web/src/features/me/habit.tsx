import { Link } from "@/ui/link";
import { useTranslator } from "@/ui/translator";
import type { Outputs } from "@/client/trpc";
import { LessonCard } from "../learn/ladder";
import { describeSlip } from "../review/slips";

export function Habit({
  habit,
  lesson,
  times,
  games,
  example,
  spelling,
}: NonNullable<Outputs["progress"]["get"]["habit"]>) {
  const t = useTranslator();
  return (
    <section
      aria-label={t("me.whatCostsYouMost")}
      className="grid grid-cols-1 items-center gap-2 rounded-lg bg-highlight p-3 sm:col-span-2 sm:grid-cols-2 sm:gap-8 sm:p-5"
    >
      <div className="grid gap-1">
        <p className="text-xs font-semibold tracking-wide uppercase">{t("me.whatCostsYouMost")}</p>
        <h2 className="text-lg leading-5.5">{t(`slip.habit.${habit}`)}</h2>
        <p className="text-sm wrap-anywhere">
          {t("me.itWeakenedGuesses", { times, games })}{" "}
          {describeSlip(t, { habit, letters: example.letters }, example.word, spelling)}{" "}
          <Link className="link" href={`/review/${example.gameId}?turn=${example.turn + 1}`}>
            {t("me.seeThatTurn")}
          </Link>
        </p>
      </div>
      <LessonCard lesson={lesson} note={t("me.theLessonForIt")} />
    </section>
  );
}
