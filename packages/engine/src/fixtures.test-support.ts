import fc from "fast-check";
import { ENGLISH_SPELLING, lexiconOf, listDictionary, STANDARD_RULES } from "./rules";

export const SEEDED = { seed: 1955, numRuns: 200 };

const WORDS = `pails fruit spoil ghost stage goofy fungo ruins tires flips track radii drain glass smile
  sissy booty fools steal slate least`.split(/\s+/);

export const lexiconFor = (words = WORDS, rules = STANDARD_RULES) =>
  lexiconOf(listDictionary(words, ENGLISH_SPELLING), rules);

/** A small alphabet makes repeated letters and anagrams common. */
export const anyWord = (length = 5) =>
  fc.string({ unit: fc.constantFrom(..."abcdeñß"), minLength: length, maxLength: length });

export const anyList = (length = 5) =>
  fc.uniqueArray(anyWord(length), { minLength: 1, maxLength: 40, size: "max" });

/** The value of a result that must not be a refusal. */
export function must(result) {
  if (!result.ok) throw new Error(`refused: ${result.refusal.code}`);
  return result.value;
}
