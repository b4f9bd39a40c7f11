// What a player can ask for at the start of a game, and the rules and words that it comes to.
import {
  checkWord,
  MAX_BANK_LENGTH,
  STANDARD_RULES,
  type Difficulty,
  type Lexicon,
  type Rules,
  type Strategy,
} from "@jotto/engine";
import { languageOf } from "@jotto/words/languages";
import { Problem, requireAccepted } from "./problem";

/** Where a game departs from the standard rules. */
export type Variant = Partial<Pick<Rules, "length" | "repeats" | "feedback" | "bank" | "language">>;

/** What a player asks for at the start of a game. */
export type GameChoice = Variant &
  (
    | { mode: "player-guesses"; difficulty: Difficulty; ranked?: boolean; englishGuesses?: boolean }
    | { mode: "computer-guesses"; strategy: Strategy }
  );

export function rulesFor(variant: Variant, guessLimit: number | null): Rules {
  const {
    length = STANDARD_RULES.length,
    repeats = STANDARD_RULES.repeats,
    feedback = STANDARD_RULES.feedback,
  } = variant;
  // Every bank has the greatest length, so that the rules tell nothing of the secret.
  return {
    length,
    repeats,
    feedback,
    guessLimit,
    ...(languageOf(variant.language) !== "en" && { language: variant.language }),
    ...(variant.bank && { length: MAX_BANK_LENGTH, bank: true }),
  };
}

/** A word that a player picks for someone else to find: one that the computer itself could show. */
export function requireFindable(text: string, lexicon: Lexicon): string {
  const word = requireAccepted(checkWord(text, lexicon));
  if (lexicon.words.includes(word)) return word;
  throw new Problem("not-a-secret", { word });
}
