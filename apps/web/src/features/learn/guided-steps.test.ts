import { translatorFor } from "@jotto/messages/catalogues";
import { loadDictionary } from "@jotto/words/dictionaries";
import { LANGUAGE_CODES } from "@jotto/words/languages";
import { expect, test } from "vitest";
import { EXAMPLES } from "../board/examples";
import { scored, SCRIPTS, stepsIn } from "./guided-steps";

const countOf = (letter, word) => word.split(letter).length - 1;

test.each(LANGUAGE_CODES)("what is taught in %s is true, and is made of its own words", async (language) => {
  const { secrets, familiar, rare, guessOnly } = await loadDictionary(language);
  const { secret, nought, leftOvers, pair, twice, anagram } = SCRIPTS[language];
  const example = EXAMPLES[language];
  const known = new Set([secrets, familiar, rare, guessOnly].flat());
  const words = [secret, nought, ...leftOvers, ...pair, twice, anagram, example.secret, ...example.guesses];
  expect(words.filter((word) => !known.has(word))).toEqual([]);

  const [none, two, thrice] = example.guesses;
  expect([none, two].map((word) => scored(word, example.secret).jots)).toEqual([0, 2]);
  expect([countOf(example.letter, example.secret), countOf(example.letter, thrice)]).toEqual([2, 3]);

  const jots = (word) => scored(word, secret).jots;
  expect([nought, ...leftOvers, twice, anagram].map(jots)).toEqual([0, 1, 1, 2, 5]);
  expect([
    jots(pair[1]) - jots(pair[0]),
    [...pair[0]].filter((letter, at) => letter !== pair[1][at]).length,
  ]).toEqual([1, 1]);
  const steps = stepsIn(translatorFor("en"), language);
  expect(steps.map(({ wanted }) => Object.keys(wanted).length)).toEqual([2, 5, 2, 1, 1]);
  const marks = steps.slice(1).flatMap(({ wanted }) => Object.entries(wanted));
  const found = marks.flatMap(([letter, mark]) => ({ out: [], in: [letter], twice: [letter, letter] })[mark]);
  expect(found.sort()).toEqual([...secret].sort());
});
