// An opening book: the smart strategy's guesses for one lexicon on the standard rules, worked out ahead of time.
import type { Lexicon, Plan } from "../rules";
import type { Position } from "./candidates";
import { pick, seededRandom } from "./random";

export interface OpeningBook {
  /** Of the lexicon that it was written for. */
  readonly fingerprint: string;
  readonly openings: readonly Plan[];
}

/** It changes with any word, and with the group that a word is in. */
export function fingerprintOf({ words, secretCount, familiarCount }: Lexicon): string {
  let hash = 0x811c9dc5;
  for (const letter of words.join()) hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  return [secretCount, familiarCount, words.length, hash >>> 0].join("-");
}

/** A book that was written for other words is left out. */
export const withBook = (lexicon: Lexicon, { fingerprint, openings }: OpeningBook): Lexicon =>
  fingerprint === fingerprintOf(lexicon) ? { ...lexicon, openings } : lexicon;

const guessOf = (plan: Plan): string => (typeof plan === "string" ? plan : (plan[0] as string));

const afterReply = (plan: Plan, jots: number): Plan | null =>
  (typeof plan !== "string" && plan[jots + 1]) || null;

/** The smart strategy's guess, where the book has it. That takes no search. */
export function bookGuess({ openings }: Lexicon, { rules, turns }: Position, seed: number): string | null {
  if (!openings || rules.feedback !== "jots") return null;
  const [first] = turns;
  let plan = first
    ? openings.find((opening) => guessOf(opening) === first.word)
    : pick(openings, seededRandom(seed));
  for (const { word, jots, correct } of turns) {
    if (!plan || correct || guessOf(plan) !== word) return null;
    plan = afterReply(plan, jots);
  }
  return plan ? guessOf(plan) : null;
}
