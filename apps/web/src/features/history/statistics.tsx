import { BarChart } from "@/ui/charts";
import { Figures } from "@/ui/figures";
import { Section } from "@/ui/page";
import { Table } from "@/ui/table";
import type { Outputs } from "@/client/trpc";
import { LEVEL_NAMES } from "../play/level-names";
import { MODE_NAMES } from "../play/vocabulary";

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
          <Figures figures={figures} />
          {you.meanGuesses !== null && (
            <BarChart
              title={`Guesses taken (${you.meanGuesses.toFixed(1)} in an average win)`}
              bars={[
                ...you.distribution.map(({ guesses, wins }) => ({ label: `${guesses}`, value: wins })),
                ...(you.games > you.solved ? [{ label: "Lost", value: you.games - you.solved }] : []),
              ]}
            />
          )}
        </Section>
      )}
      {opponents.length > 0 && (
        <Section title={MODE_NAMES["computer-guesses"]} lead="The computer looks for your word.">
          <Table
            label="How the computer fares against you"
            headings={["Computer", "Games", "Found", "Average guesses"]}
            rows={opponents.map(({ strategy, games, solved, meanGuesses }) => ({
              cells: [LEVEL_NAMES[strategy], games, solved, meanGuesses?.toFixed(1) ?? "–"],
            }))}
          />
        </Section>
      )}
    </>
  );
}
