import { BarChart, LineChart } from "@/ui/charts";
import { Section } from "@/ui/page";
import { Table } from "@/ui/table";
import type { Outputs } from "@/client/trpc";
import { MODE_NAMES, STRATEGY_NAMES } from "../play/vocabulary";

export function Statistics({ you, computer }: Outputs["history"]["statistics"]) {
  const figures = {
    Games: you.games,
    Won: `${Math.round((100 * you.solved) / you.games)}%`,
    "Wins in a row": you.streak.current,
    "Most in a row": you.streak.best,
  };
  const opponents = computer.filter(({ games }) => games > 0);
  return (
    <>
      {you.games > 0 && (
        <Section title={MODE_NAMES["player-guesses"]} lead="You look for the computer’s word.">
          <dl className="grid grid-cols-4 divide-x text-center">
            {Object.entries(figures).map(([label, figure]) => (
              <div key={label} className="flex flex-col-reverse justify-end">
                <dt className="text-xs text-faded sm:text-sm">{label}</dt>
                <dd className="font-serif text-2xl font-semibold sm:text-3xl">{figure}</dd>
              </div>
            ))}
          </dl>
          {you.meanGuesses !== null && (
            <div className="grid grid-cols-1 gap-6 sm:grid-cols-2">
              <BarChart
                title={`Wins by guesses taken (${you.meanGuesses.toFixed(1)} on average)`}
                bars={you.distribution.map(({ guesses, wins }) => ({ label: `${guesses}`, value: wins }))}
              />
              <LineChart title="Guesses in your latest wins, oldest first" values={you.trend} />
            </div>
          )}
        </Section>
      )}
      {opponents.length > 0 && (
        <Section title={MODE_NAMES["computer-guesses"]} lead="The computer looks for your word.">
          <Table
            label="How the computer fares against you"
            headings={["Computer", "Games", "Found", "Average guesses"]}
            rows={opponents.map(({ strategy, games, solved, meanGuesses }) => ({
              cells: [STRATEGY_NAMES[strategy], games, solved, meanGuesses?.toFixed(1) ?? "–"],
            }))}
          />
        </Section>
      )}
    </>
  );
}
