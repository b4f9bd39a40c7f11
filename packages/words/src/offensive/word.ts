import lists from "../generated/offensive.json" with { type: "json" };
import { languageOf } from "../languages";

const OFFENSIVE = new Map(Object.entries(lists).map(([language, words]) => [language, new Set(words)]));

/** Whether this exact word, as the language's dictionary spells it, is a slur, a sexual word or profanity. */
export const isOffensiveIn = (language: string | undefined, word: string): boolean =>
  OFFENSIVE.get(languageOf(language))?.has(word) ?? false;

/** The same for English, in lower case and of any length. */
export const isOffensive = (word: string): boolean => isOffensiveIn("en", word);
