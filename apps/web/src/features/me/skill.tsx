import type { Translator } from "@jotto/messages";
import { LineChart } from "@/ui/charts";
import { useTranslator } from "@/ui/translator";
import type { Outputs } from "@/client/trpc";

export type Games = Outputs["progress"]["get"]["games"];

/** A player's skill is the mean of this many games, and so is each point of its line. */
const RECENT = 10;
/** Fewer games on either side of a comparison would show only chance. */
const LEAST_TO_COMPARE = 5;

export const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function describeChange(t: Translator, skills: number[]): string {
  const count = Math.min(RECENT, Math.floor(skills.length / 2));
  if (count < LEAST_TO_COMPARE) return t("review.hundredIsTheBest");
  const change = Math.round(meanOf(skills.slice(-count)) - meanOf(skills.slice(-2 * count, -count)));
  if (change === 0) return t("me.lastGamesWereLevel", { count });
  return t(change > 0 ? "me.lastGamesWereHigher" : "me.lastGamesWereLower", { count, by: Math.abs(change) });
}

export function Skill({ games }: { games: Games }) {
  const t = useTranslator();
  const skills = games.map(({ skill }) => skill);
  const trend = skills.map((_, at) => meanOf(skills.slice(Math.max(0, at + 1 - RECENT), at + 1)));
  return (
    <section aria-label={t("me.yourSkill")} className="sheet grid content-start gap-2 p-3 sm:p-5">
      <div className="flex items-center gap-3">
        <p className="font-serif text-5xl leading-none font-semibold">{Math.round(trend.at(-1) ?? 0)}</p>
        <div>
          <h2 className="text-lg leading-6">{t("me.yourSkill")}</h2>
          <p className="text-sm leading-4.5 text-faded">{describeChange(t, skills)}</p>
        </div>
      </div>
      {games.length > 1 ? (
        <LineChart
          title={t("me.lastGamesAndAverage", { count: games.length })}
          values={skills}
          missed={games.map(({ solved }) => !solved)}
          trend={trend}
          step={20}
        />
      ) : (
        <p className="text-sm">{t("me.lineWillStartHere")}</p>
      )}
    </section>
  );
}
