import { GUESS, guessesFor, weightOf, type Puzzle } from "./puzzle";
import type { Words } from "./table";

/** A guess costs double once the game is this much longer than the list's size promises. */
const GRACE = 2;
/** Each further turn multiplies the extra by this. */
const GROWTH = 4;
/** Keeps costs exact however long a game runs. */
const MOST_OVERDUE = 6;

/** The price of the guess made after `turn` others. Late ones cost more, which shortens the worst games. */
export function priceOfTurn({ weights }: Puzzle, turn: number): number {
  const overdue = turn + 1 - guessesFor(weights.length) - GRACE;
  return Math.round(GUESS * (1 + GROWTH ** Math.min(overdue, MOST_OVERDUE)));
}

/**
 * No plan costs less: one word is found at once, one for each reply on the next turn, and the rest on the
 * turn after. The likeliest words come first. It is exact for one word or two.
 */
export function leastCost(puzzle: Puzzle, words: Words, prices: readonly number[], depth: number): number {
  const { weights, table } = puzzle;
  let left = weightOf(puzzle, words);
  let cost = left * prices[depth]!;
  left -= weights[words[0]!]!;
  cost += left * prices[depth + 1]!;
  for (let next = 1; next < words.length && next <= table.codes.length; next++)
    left -= weights[words[next]!]!;
  return cost + left * prices[depth + 2]!;
}
