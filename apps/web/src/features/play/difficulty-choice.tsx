import { DIFFICULTIES, GUESS_LIMITS, type Difficulty } from "@jotto/engine/rules";
import { Choice } from "@/ui/choice";
import { DIFFICULTY_NAMES, guesses } from "./vocabulary";

const OPTIONS = DIFFICULTIES.map((value) => ({
  value,
  label: DIFFICULTY_NAMES[value],
  note: guesses(GUESS_LIMITS[value]),
}));

export function DifficultyChoice(props: { value: Difficulty; onChange: (value: Difficulty) => void }) {
  return <Choice legend="Difficulty" hideLegend options={OPTIONS} {...props} />;
}
