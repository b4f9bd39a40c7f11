// The stored format of a dictionary version.
import type { Dictionary } from "@jotto/engine";

/** Clues are pairs, since a word may be "constructor". */
export type StoredDictionary = Dictionary & {
  readonly clues?: readonly (readonly [word: string, clue: string])[];
};

const withLetters = (dictionary: StoredDictionary, letters: "graphemes" | "code-points") => ({
  ...dictionary,
  spelling: { letters, ...dictionary.spelling },
});

export const storeDictionary = (dictionary: StoredDictionary): string =>
  JSON.stringify(withLetters(dictionary, "graphemes"));

/** A version that does not say what its letters are is from 1.0.0. */
export const parseDictionary = (content: string): StoredDictionary =>
  withLetters(JSON.parse(content) as StoredDictionary, "code-points");
