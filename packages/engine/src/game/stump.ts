// Stump the computer as a contest: who has won, and each day's brief.
import { fitsTurns, STANDARD_RULES, stumpGoalIn, type Lexicon, type Rules } from "../rules";
import type { ComputerGame } from "./computer-game";

/** Why a game cannot be won or lost. */
type Exclusion = "random-computer" | "other-rules" | "uncommon-word" | "miscount";

export interface StumpVerdict {
  readonly outcome: "won" | "lost" | null;
  readonly excluded: Exclusion | null;
}

const isStandard = ({ length, repeats, feedback }: Rules) =>
  length === STANDARD_RULES.length && repeats && feedback === STANDARD_RULES.feedback;

function exclusionOf(game: ComputerGame, builtIn: Lexicon | null, word: string | null): Exclusion | null {
  if (game.strategy !== "smart") return "random-computer";
  if (!builtIn || !isStandard(game.rules)) return "other-rules";
  if (word === null) return null;
  if (!fitsTurns(word, game.turns, game.rules)) return "miscount";
  return builtIn.words.lastIndexOf(word, builtIn.secretCount - 1) < 0 ? "uncommon-word" : null;
}

/** `builtIn` is the game's words, or null if they are a list. A common word is one that the computer itself would hide. */
export function judgeStump(game: ComputerGame, builtIn: Lexicon | null): StumpVerdict {
  const found = game.turns.find(({ correct }) => correct)?.word ?? null;
  const excluded = exclusionOf(game, builtIn, found ?? game.secret);
  if (excluded || found === null) return { outcome: null, excluded };
  return { outcome: game.turns.length >= stumpGoalIn(game.rules.language) ? "won" : "lost", excluded };
}

/** A kind of word to try. */
export type Brief =
  | { readonly code: "has" | "starts" | "ends"; readonly letter: string }
  | { readonly code: "double" | "same-ends" | "one-vowel" | "three-vowels" | "no-a-or-e" };

/** For each language, the letters that at least 20 of its common words have, start with and end in. */
const LETTERS: Partial<Record<string, Record<"has" | "starts" | "ends", string>>> = {
  es: { has: "jvzfbhg", starts: "aghmptc", ends: "alnore" },
  fr: { has: "jvfbhg", starts: "aghmptc", ends: "lnrtse" },
  de: { has: "kvwzfb", starts: "aghmptw", ends: "hklnrt" },
};
const ENGLISH_LETTERS = { has: "jkvwxzqfb", starts: "aghmoptw", ends: "ahklnoy" };

function briefsIn(language = "en"): Brief[] {
  const letters = LETTERS[language] ?? ENGLISH_LETTERS;
  const shapes = ["double", "same-ends", "one-vowel", "three-vowels", "no-a-or-e"] as const;
  return [
    ...(["has", "starts", "ends"] as const).flatMap((code) =>
      [...letters[code]].map((letter) => ({ code, letter })),
    ),
    // Hardly any Spanish word of five letters has just one vowel.
    ...shapes.filter((code) => language !== "es" || code !== "one-vowel").map((code) => ({ code })),
  ];
}

/** It shares no factor with any language's number of briefs, so each comes up in turn and like ones are days apart. */
const STRIDE = 11;

/** `day` counts from 1970. */
export function briefOf(day: number, language?: string): Brief {
  const briefs = briefsIn(language);
  return briefs[(day * STRIDE) % briefs.length]!;
}

export function fitsBrief(word: string, brief: Brief): boolean {
  const vowels = word.match(/[aeiouäöü]/g)?.length ?? 0;
  switch (brief.code) {
    case "has":
      return word.includes(brief.letter);
    case "starts":
      return word.startsWith(brief.letter);
    case "ends":
      return word.endsWith(brief.letter);
    case "double":
      return /(.)\1/.test(word);
    case "same-ends":
      return word.at(0) === word.at(-1);
    case "one-vowel":
      return vowels === 1;
    case "three-vowels":
      return vowels === 3;
    case "no-a-or-e":
      return !/[ae]/.test(word);
  }
}
