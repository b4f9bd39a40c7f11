import fc from "fast-check";
import { expect, test } from "vitest";
import { lexiconFor, must, SEEDED } from "../fixtures.test-support";
import { candidates, chooseGuess, deduce, makeGuess, newPlayerGame, reviewGame, viewOf } from "../index";
import { MAX_BANK_LENGTH, replyTo, sameReply, STANDARD_RULES } from "../rules";
import { columnsOf, weighReplies } from "../solver/columns";
import { CODE_COUNT, codeOf, tableOf } from "../solver/table";

const BANK = { ...STANDARD_RULES, length: MAX_BANK_LENGTH, bank: true };
const WORDS = ["cat", "catch", "because", "necessary", "accommodate", "extraordinarily"];

const anyBank = fc.uniqueArray(
  fc.string({ unit: fc.constantFrom(..."abcdeñ"), minLength: 3, maxLength: MAX_BANK_LENGTH, size: "max" }),
  { minLength: 2, maxLength: 40, size: "max" },
);
const anyRules = fc.constantFrom(BANK, { ...BANK, feedback: "placed" });
const turnsFor = (secret, guesses, rules) =>
  guesses.map((word) => ({ word, ...replyTo(word, secret, rules) }));

test("a guess is any word of the bank, and the view does not tell the secret's length", () => {
  const lexicon = lexiconFor(WORDS, BANK);
  const game = must(makeGuess(newPlayerGame(BANK, "catch"), { turn: 0, word: "Cat" }, lexicon));
  expect(viewOf(game)).toMatchObject({ status: "playing", turns: [{ jots: 3, correct: false }] });
  expect(viewOf(newPlayerGame(BANK, "cat"))).toEqual(viewOf(newPlayerGame(BANK, "accommodate")));
  for (const word of ["becuase", "at", "extraordinarilly"])
    expect(makeGuess(game, { turn: 1, word }, lexicon).refusal).toEqual({ code: "not-a-word", word });
  expect(lexicon.alphabet).toHaveLength(26);
});

test("words of any length are counted as the rules count them, one by one and 32 at a time", () => {
  fc.assert(
    fc.property(anyBank, anyRules, (words, rules) => {
      const lexicon = lexiconFor(words, rules);
      const [turn] = turnsFor(words[1], [words[0]], rules);
      expect(candidates(lexicon, { rules, turns: [turn] })).toEqual(
        words.filter((word) => sameReply(replyTo(words[0], word, rules), turn)),
      );
      const table = tableOf(lexicon, rules);
      const [totals, expected] = [new Int32Array(CODE_COUNT), new Int32Array(CODE_COUNT)];
      weighReplies(table, columnsOf(table, table.everyWord, new Uint8Array(words.length).fill(1)), 0, totals);
      for (const word of words) expected[codeOf(replyTo(words[0], word, rules))]++;
      expect(totals).toEqual(expected);
    }),
    SEEDED,
  );
});

test("the computer finds any word of a bank, and its review claims only what is so", () => {
  fc.assert(
    fc.property(anyBank, anyRules, (words, rules) => {
      const [lexicon, [secret], turns] = [lexiconFor(words, rules), words, []];
      while (!turns.at(-1)?.correct && turns.length < words.length)
        turns.push(
          ...turnsFor(secret, [chooseGuess(lexicon, { rules, turns, strategy: "smart", seed: 1 })], rules),
        );
      expect(turns.at(-1).correct).toBe(true);
      const review = reviewGame(lexicon, { rules, turns });
      expect(review.lettersKnownAt).toBeNull();
      for (const { letters } of review.turns) {
        for (const [letter, mark] of Object.entries(letters))
          expect(secret.includes(letter)).toBe(mark === "in");
      }
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test("a guess that is all in says nothing of the other letters", () => {
  const { letters } = deduce({ rules: BANK, turns: turnsFor("catch", ["cat"], BANK) });
  expect(letters).toEqual({ a: "in", c: "in", t: "in" });
});
