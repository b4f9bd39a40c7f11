import { normalise } from "@jotto/engine/rules";
import { expect, test } from "vitest";
import { LANGUAGE_CODES } from "../languages";
import { loadDictionary } from "../languages/dictionaries";
import { isOffensiveIn } from "../offensive";
import { STARTERS } from "./index";

test("there are 20 English lists and five in each other language, each with an id of its own", () => {
  const counts = LANGUAGE_CODES.map((code) => STARTERS.filter(({ language }) => language === code).length);
  expect([counts, new Set(STARTERS.map(({ id }) => id)).size]).toEqual([[20, 5, 5, 5], 35]);
});

test.each(STARTERS)(
  "$id has 12 to 30 real words, with short clues that do not give them away",
  async ({ language, clues }) => {
    const { secrets, familiar, rare, guessOnly, spelling } = await loadDictionary(language);
    const known = new Set([secrets, familiar, rare, guessOnly].flat());
    expect(clues.length >= 12 && clues.length <= 30).toBe(true);
    for (const [word, clue] of clues) {
      expect(word).toMatch(/^\p{Ll}{3,15}$/u);
      // The built-in words stop at eight letters.
      expect(word.length > 8 || known.has(normalise(word, spelling)), word).toBe(true);
      expect(
        [isOffensiveIn(language, word), clue.toLowerCase().includes(word), clue.length > 50],
        word,
      ).toEqual([false, false, false]);
    }
  },
);
