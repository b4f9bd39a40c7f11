// One figure for a whole game's guesses, and one for its replies. Each runs from 0 to 100.
import type { TurnReview } from "./review";

/** Makes the logistic curve follow the normal distribution. */
const STEEPNESS = 1.702;

const total = (turns: readonly TurnReview[], figure: "stake" | "cost" | "surprise" | "variance") =>
  turns.reduce((sum, turn) => sum + turn[figure], 0);

/** The share of what was at stake that the guesses took, so a turn weighs as much as it could have gained. */
export function skillOf(turns: readonly TurnReview[]): number | null {
  const stake = total(turns, "stake");
  return stake > 0 ? Math.round(100 * (1 - total(turns, "cost") / stake)) : null;
}

/** About how many games in a hundred would have had less helpful replies. */
export function luckOf(turns: readonly TurnReview[]): number | null {
  if (total(turns, "stake") === 0) return null;
  const deviation = Math.sqrt(total(turns, "variance"));
  const score = deviation > 1e-6 ? total(turns, "surprise") / deviation : 0;
  return Math.round(100 / (1 + Math.exp(-STEEPNESS * score)));
}
