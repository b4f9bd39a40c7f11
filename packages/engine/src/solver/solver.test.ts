import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyList, anyWord, lexiconFor, SEEDED } from "../fixtures.test-support";
import { ENGLISH_SPELLING, lexiconOf, replyTo, sameReply, STANDARD_RULES, type Rules } from "../rules";
import { candidateCounts, candidates } from "./candidates";
import { playOut } from "./play-out";
import { seededRandom } from "./random";
import { Recent } from "./recent";
import { maskOfText, score } from "./score";
import { chooseGuess } from "./strategy";
import { CODE_COUNT, codeOf, tableOf } from "./table";
import { columnsOf, weighReplies } from "./columns";

const anyCase = fc
  .record({ length: fc.integer({ min: 3, max: 8 }), feedback: fc.constantFrom("jots", "placed") })
  .chain((variant) =>
    fc.record({
      rules: fc.constant({ ...STANDARD_RULES, ...variant }),
      words: anyList(variant.length),
      guesses: fc.array(anyWord(variant.length), { maxLength: 3 }),
      seed: fc.integer(),
    }),
  );

const turnsFor = (guesses: string[], secret: string, rules = STANDARD_RULES) =>
  guesses.map((word) => ({ word, ...replyTo(word, secret, rules) }));

function madeUp(count: number, { length = 5, letters = 20, first = 0x61 } = {}): string[] {
  const random = seededRandom(count);
  const letter = () => String.fromCodePoint(first + Math.floor(random() ** 2 * letters));
  const words = new Set<string>();
  while (words.size < count) words.add(Array.from({ length }, letter).join(""));
  return [...words];
}

const smart = (seed = 1, rules: Rules = STANDARD_RULES, turns = []) => ({
  strategy: "smart",
  seed,
  rules,
  turns,
});
const meanOf = (games: string[][]) => games.flat().length / games.length;

describe("scoring agrees with replyTo", () => {
  test("one word at a time, for any guess", () => {
    const property = fc.property(anyCase, ({ rules, words, guesses }) => {
      const table = tableOf(lexiconFor(words, rules), rules);
      for (const guess of [...guesses, words[0], "𐐨".repeat(rules.length)]) {
        const codes = words.map((_, word) => score(table, maskOfText(table, guess), word));
        expect(codes).toEqual(words.map((word) => codeOf(replyTo(guess, word, rules))));
      }
    });
    fc.assert(property, SEEDED);
  });

  test("32 weighted words at a time", () => {
    const property = fc.property(anyCase, ({ rules, words }) => {
      const table = tableOf(lexiconFor(words, rules), rules);
      const weights = Uint8Array.from(words, (_, index) => 1 + (index % 7));
      const [totals, expected] = [new Int32Array(CODE_COUNT), new Int32Array(CODE_COUNT)];
      weighReplies(table, columnsOf(table, table.everyWord, weights), 0, totals);
      words.forEach((word, index) => (expected[codeOf(replyTo(words[0], word, rules))] += weights[index]));
      expect(totals).toEqual(expected);
    });
    fc.assert(property, SEEDED);
  });

  test("in the candidates", () => {
    const property = fc.property(anyCase, ({ rules, words, guesses }) => {
      const turns = turnsFor([...guesses, words.at(-1)], words[0], rules);
      const fits = (word) => turns.every((turn) => sameReply(replyTo(turn.word, word, rules), turn));
      const lexicon = lexiconFor(words, rules);
      expect(candidates(lexicon, { rules, turns })).toEqual(words.filter(fits));
      expect(candidateCounts(lexicon, { rules, turns })).toEqual(
        [...turns.keys(), turns.length].map(
          (count) => candidates(lexicon, { rules, turns: turns.slice(0, count) }).length,
        ),
      );
    });
    fc.assert(property, SEEDED);
  });
});

describe("the smart strategy", () => {
  function expectToFindAll(lexicon, request, secrets = lexicon.words) {
    const games = [...playOut(lexicon, request, secrets)];
    expect(games.map((game) => game.at(-1)).sort()).toEqual([...secrets].sort());
    expect(games.filter((game) => new Set(game).size < game.length)).toEqual([]);
    return games;
  }

  test("finds every word without repeating a guess, also after a person's guesses", () => {
    const property = fc.property(anyCase, ({ rules, words, guesses, seed }) => {
      const lexicon = lexiconFor(words, rules);
      const wrong = [...new Set(guesses)].filter((guess) => guess !== words[0]);
      const request = smart(seed, rules, turnsFor(wrong, words[0], rules));
      expectToFindAll(lexicon, request, candidates(lexicon, request));
    });
    fc.assert(property, SEEDED);
  });

  test.each([
    ["one word", ["fungo"], {}],
    ["two words", ["fungo", "pails"], {}],
    ["anagrams", ["least", "slate", "stale", "steal", "tales", "teals", "tesla", "stela"], {}],
    ["hundreds of letters", madeUp(150, { letters: 600, first: 0x20000 }), {}],
    ["no repeated letters", madeUp(150), { repeats: false }],
  ])("plays a list of %s", (_, words, variant) => {
    const rules = { ...STANDARD_RULES, ...variant };
    expectToFindAll(lexiconFor(words, rules), smart(1, rules));
  });

  test("has no guess when no word fits, or the word is found", () => {
    for (const correct of [false, true]) {
      const turns = [{ word: "fungo", jots: 5, correct }];
      expect(chooseGuess(lexiconFor(), smart(1, STANDARD_RULES, turns))).toBeNull();
    }
  });

  test("beats random, and does no worse with more effort", () => {
    const lexicon = lexiconFor(madeUp(80));
    const mean = (change) => meanOf(expectToFindAll(lexicon, { ...smart(), ...change }));
    expect(mean({})).toBeLessThan(mean({ strategy: "random" }));
    expect(mean({ effort: "max" })).toBeLessThanOrEqual(mean({}));
  });

  test.each([300, 12_000])("answers the same cold as warm, with %i words", (count) => {
    const words = madeUp(count);
    const warm = lexiconFor(words);
    for (const seed of [2, -3]) expectToFindAll(warm, smart(seed), words.slice(0, 2));
    const [game] = expectToFindAll(warm, smart(2 ** 32 - 1), [words[0]]);
    game.forEach((guess, turn) => {
      const request = smart(2 ** 32 - 1, STANDARD_RULES, turnsFor(game.slice(0, turn), words[0]));
      expect(chooseGuess(lexiconFor(words), request)).toBe(guess);
    });
  });

  test("varies its opener and breaks ties by the seed", () => {
    const overSeeds = (lexicon, turns = []) =>
      new Set(
        Array.from({ length: 100 }, (_, seed) => chooseGuess(lexicon, smart(seed, STANDARD_RULES, turns))),
      );
    expect(overSeeds(lexiconFor(madeUp(1000))).size).toBeGreaterThanOrEqual(15);
    expect(overSeeds(lexiconFor(), turnsFor(["steal"], "slate"))).toEqual(new Set(["slate", "least"]));
  });

  test("finds familiar words sooner, and rare ones still", () => {
    const words = madeUp(240);
    const [secrets, familiar, rare] = [words.slice(0, 40), words.slice(40, 80), words.slice(80)];
    const dictionary = { spelling: ENGLISH_SPELLING, secrets, familiar, rare, guessOnly: [] };
    const weighted = lexiconOf(dictionary, STANDARD_RULES);
    const mean = (lexicon) => meanOf(expectToFindAll(lexicon, smart(), secrets));
    expectToFindAll(weighted, smart());
    expect(mean(weighted)).toBeLessThan(mean(lexiconFor(words)));
  });
});

test("the cache forgets what was asked for least recently", () => {
  const [cache, computed] = [new Recent(2), []];
  for (const key of "abacab") cache.get(key, () => computed.push(key));
  expect(computed.join("")).toBe("abcb");
});
