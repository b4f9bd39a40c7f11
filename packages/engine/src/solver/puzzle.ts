import type { Lexicon, Rules } from "../rules";
import { emptyMask, type Mask } from "./score";
import { tableOf, type Table, type Words } from "./table";

/** How likely a person is to think of a word. A weight never rises along a lexicon. */
const WEIGHTS = { secret: 36, familiar: 8, rare: 1 };

/** Costs are whole numbers, so that ties are exact. This many make one guess. */
export const GUESS = 1000;
/** A rare word is guessed only where it saves more than this. */
const RARE_SURCHARGE = 0.05 * GUESS;

/** What the smart strategy knows about one lexicon under one kind of feedback. */
export interface Puzzle {
  readonly table: Table;
  readonly weights: Uint8Array;
  readonly familiarCount: number;
  /** By a group's weight: about what it costs to find each of its words. */
  readonly estimates: Float64Array;
  /** Scratch space, set before each use. */
  readonly mask: Mask;
}

/** A reply tells about two bits, so n words take about this many guesses each. */
export const guessesFor = (count: number): number => 1 + Math.log2(Math.max(count, 1)) / 2;

function weightsOf({ words, secretCount, familiarCount }: Lexicon): Uint8Array {
  const weights = new Uint8Array(words.length).fill(WEIGHTS.rare);
  if (secretCount === words.length) return weights;
  return weights.fill(WEIGHTS.familiar, 0, familiarCount).fill(WEIGHTS.secret, 0, secretCount);
}

export function puzzleOf(lexicon: Lexicon, rules: Rules): Puzzle {
  const table = tableOf(lexicon, rules);
  const weights = weightsOf(lexicon);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const estimates = new Float64Array(total + 1).map((_, n) => Math.round(GUESS * n * guessesFor(n)));
  return { table, weights, familiarCount: lexicon.familiarCount, estimates, mask: emptyMask(table) };
}

export function weightOf({ weights }: Puzzle, words: Words): number {
  let total = 0;
  for (const word of words) total += weights[word]!;
  return total;
}

export const surchargeOn = ({ familiarCount }: Puzzle, guess: number): number =>
  guess < familiarCount ? 0 : RARE_SURCHARGE;
