import type { Script } from "./letters";

export const MIN_LENGTH = 3;
export const MAX_LENGTH = 8;
/** A list may hold longer words, which are played with a word bank. */
export const MAX_BANK_LENGTH = 15;
export const STANDARD_LENGTH = 5;

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const GUESS_LIMITS: Record<Difficulty, number> = { easy: 15, medium: 12, hard: 10 };

export interface Rules extends Script {
  readonly length: number;
  /** Null when there is no limit. */
  readonly guessLimit: number | null;
  /** Whether a word may hold a letter twice. */
  readonly repeats: boolean;
  /** "placed" also tells how many letters stand in the right place. */
  readonly feedback: "jots" | "placed";
  /** A word bank: words of every length up to `length` are in play, and the secret's length is not told. */
  readonly bank?: boolean;
  /** Names the built-in words that are used, where they are not English. No score depends on it. */
  readonly language?: string;
}

export const STANDARD_RULES: Rules = {
  length: STANDARD_LENGTH,
  guessLimit: null,
  repeats: true,
  feedback: "jots",
};

/** A game is scored from its rules alone, so they must say when its dictionary has letters of the older kind. */
export const underSpelling = (rules: Rules, { letters }: Script): Rules =>
  letters === "code-points" ? { ...rules, letters } : rules;

/**
 * To stump the computer is to make it need this many guesses. It does for one common English word in seven. The other
 * languages have fewer common words, and it needs eight for under one in ten of theirs.
 */
export const stumpGoalIn = (language = "en"): number => (language === "en" ? 8 : 7);
