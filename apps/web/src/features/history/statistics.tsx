import { BarChart } from "@/ui/charts";
import { Figures } from "@/ui/figures";
import { Section } from "@/ui/page";
import { Table } from "@/ui/table";
import { useTranslator } from "@/ui/translator";
import type { Outputs } from "@/client/trpc";

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function Statistics({ you, computer }: Outputs["history"]["statistics"]) {
  const t = useTranslator();
  const figures = {
    [t("history.games")]: you.games,
    [t("history.won")]: t.format.number(you.solved / you.games, { style: "percent" }),
    [t("history.winsInARow")]: you.streak.current,
    [t("history.mostInARow")]: you.streak.best,
  };
  const opponents = computer.filter(({ games }) => games > 0);
  return (
    <>
      {you.games > 0 && (
        <Section title={t("common.findAWord")} lead={t("history.youLookForItsWord")}>
          <Figures figures={figures} />
          {you.meanGuesses !== null && (
            <BarChart
              title={t("history.guessesTaken", { mean: you.meanGuesses })}
              bars={[
                ...you.distribution.map(({ guesses, wins }) => ({ label: `${guesses}`, value: wins })),
                ...(you.games > you.solved
                  ? [{ label: t("history.lost"), value: you.games - you.solved }]
                  : []),
              ]}
            />
          )}
        </Section>
      )}
      {opponents.length > 0 && (
        <Section title={t("common.stumpTheComputer")} lead={t("history.itLooksForYourWord")}>
          <Table
            label={t("history.howTheComputerFares")}
            headings={[
              t("history.computer"),
              t("history.games"),
              t("history.found"),
              t("history.averageGuesses"),
            ]}
            rows={opponents.map(({ strategy, games, solved, meanGuesses }) => ({
              cells: [
                t(`computerLevel.${strategy}`),
                games,
                solved,
                meanGuesses === null ? "–" : t.format.number(meanGuesses, ONE_DECIMAL),
              ],
            }))}
          />
        </Section>
      )}
    </>
  );
}
