import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bookGuess, lexiconOf, playOut, STANDARD_RULES } from "@jotto/engine";
import { expect, test } from "vitest";
import { withBuiltInBook } from "./books";
import { loadDictionary } from "./dictionaries";
import { LANGUAGE_CODES } from "./index";

const rules = STANDARD_RULES;
const lexiconIn = async (language, shape = rules) =>
  withBuiltInBook(lexiconOf(await loadDictionary(language), shape));

/** A seed for each opener. */
const seedsOf = (lexicon) => [
  ...new Map(
    Array.from({ length: 300 }, (_, seed) => [bookGuess(lexicon, { rules, turns: [] }, seed), seed]),
  ).values(),
];

test.each(LANGUAGE_CODES)(
  "the %s book is for today's words, has 20 openers, and is small",
  async (language) => {
    const lexicon = await lexiconIn(language);
    expect(lexicon.openings, `The words have changed. Run: npm run books -- ${language}`).toBeDefined();
    expect(seedsOf(lexicon)).toHaveLength(20);
    const file = readFileSync(new URL(`../books/${language}.json`, import.meta.url));
    expect(gzipSync(file).length).toBeLessThanOrEqual(300_000);
  },
);

test("at any seed, the English secrets take 6.55 guesses or fewer on average", async () => {
  const lexicon = await lexiconIn("en");
  const secrets = lexicon.words.slice(0, lexicon.secretCount);
  for (const seed of seedsOf(lexicon)) {
    const games = [...playOut(lexicon, { rules, turns: [], strategy: "smart", seed }, secrets)];
    expect(games).toHaveLength(secrets.length);
    expect(games.flat().length / games.length).toBeLessThanOrEqual(6.55);
  }
});

test("words of another shape have no book", async () => {
  for (const shape of [{ length: 6 }, { repeats: false }])
    expect((await lexiconIn("en", { ...rules, ...shape })).openings).toBeUndefined();
});
