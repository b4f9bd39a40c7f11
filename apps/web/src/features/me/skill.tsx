import { LineChart } from "@/ui/charts";
import { plural } from "@/ui/plural";
import type { Outputs } from "@/client/trpc";

export type Games = Outputs["progress"]["get"]["games"];

/** A player's skill is the mean of this many games, and so is each point of its line. */
const RECENT = 10;
/** Fewer games on either side of a comparison would show only chance. */
const LEAST_TO_COMPARE = 5;

export const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function describeChange(skills: number[]): string {
  const count = Math.min(RECENT, Math.floor(skills.length / 2));
  if (count < LEAST_TO_COMPARE) return "100 is the best guess at every turn.";
  const change = Math.round(meanOf(skills.slice(-count)) - meanOf(skills.slice(-2 * count, -count)));
  const beside = `the ${count} before them`;
  if (change === 0) return `Your last ${count} games were level with ${beside}.`;
  return `Your last ${count} games were ${Math.abs(change)} ${change > 0 ? "higher" : "lower"} than ${beside}.`;
}

export function Skill({ games }: { games: Games }) {
  const skills = games.map(({ skill }) => skill);
  const trend = skills.map((_, at) => meanOf(skills.slice(Math.max(0, at + 1 - RECENT), at + 1)));
  return (
    <section aria-label="Your skill" className="sheet grid content-start gap-2 p-3 sm:p-5">
      <div className="flex items-center gap-3">
        <p className="font-serif text-5xl leading-none font-semibold">{Math.round(trend.at(-1) ?? 0)}</p>
        <div>
          <h2 className="text-lg leading-6">Your skill</h2>
          <p className="text-sm leading-4.5 text-faded">{describeChange(skills)}</p>
        </div>
      </div>
      {games.length > 1 ? (
        <LineChart
          title={`Your last ${plural(games.length, "game")}, and their running average`}
          values={skills}
          missed={games.map(({ solved }) => !solved)}
          trend={trend}
          step={20}
        />
      ) : (
        <p className="text-sm">Play again, and your line will start here.</p>
      )}
    </section>
  );
}
