import type { Strategy } from "@jotto/engine";
import { DIFFICULTIES, GUESS_LIMITS, type Difficulty } from "@jotto/engine/rules";
import { Choice } from "@/ui/choice";
import { useTranslator } from "@/ui/translator";

export function DifficultyChoice(props: { value: Difficulty; onChange: (value: Difficulty) => void }) {
  const t = useTranslator();
  const options = DIFFICULTIES.map((value) => ({
    value,
    label: t(`level.${value}`),
    note: t("count.guesses", { count: GUESS_LIMITS[value] }),
  }));
  return <Choice legend={t("game.difficulty")} hideLegend options={options} {...props} />;
}

export function StrategyChoice(props: { value: Strategy; onChange: (value: Strategy) => void }) {
  const t = useTranslator();
  const options = [
    { value: "smart", label: t("computerLevel.smart"), note: t("game.thinksAhead") },
    { value: "random", label: t("computerLevel.random"), note: t("game.anyWordThatFits") },
  ] as const;
  return <Choice legend={t("game.theComputer")} hideLegend options={options} {...props} />;
}
