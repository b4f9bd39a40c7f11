import { expect, test } from "vitest";
import { ENGLISH } from "../../../words/src/english";
import { lexiconFor } from "../fixtures.test-support";
import { lexiconOf, replyTo, secretsOnly, STANDARD_RULES } from "../rules";
import { reviewGame } from "./review-game";

const rules = STANDARD_RULES;
const ENGLISH_SECRETS = secretsOnly(lexiconOf(ENGLISH, rules));
const FOUR = lexiconFor(["abcde", "abcdf", "abcfg", "abfgh"]);

const review = (secret, guesses, lexicon = ENGLISH_SECRETS) =>
  reviewGame(lexicon, {
    rules,
    turns: guesses.split(" ").map((word) => ({ word, ...replyTo(word, secret, rules) })),
  });

test("the best guess at every turn is 100, and a game with no guess has no figures", () => {
  expect(review("abcdf", "abcde abcdf", FOUR).skill).toBe(100);
  expect(reviewGame(FOUR, { rules, turns: [] })).toMatchObject({ skill: null, luck: null });
});

test("a guess has the same skill whatever its reply, even a win, and luck takes up the difference", () => {
  const games = ["fuzzy", "dizzy", "crane"].map((secret) => review(secret, "fuzzy"));
  expect(new Set(games.map(({ skill }) => skill)).size).toBe(1);
  expect(games[0].skill).toBeLessThan(50);
  expect(games[0].luck).toBe(100);
  expect(games[1].luck).toBeGreaterThan(90);
  expect(games[2].luck).toBeLessThan(30);
});

test("a turn weighs as much as it could have gained", () => {
  const wastedFirst = review("abcdf", "vwxyz abcde abcdf", FOUR);
  const wastedLast = review("abcdf", "abcde vwxyz abcdf", FOUR);
  expect([wastedFirst.skill, wastedLast.skill]).toEqual([62, 72]);
});

test.each([
  ["sleep", "count trout", { habit: "ruled-out-letters", lesson: "nought", letters: ["t", "o", "u"] }],
  ["sleep", "peels crown", { habit: "missed-anagram", lesson: "anagram" }],
  ["sleep", "mamma", { habit: "repeated-letters", lesson: "split", letters: ["m", "a"] }],
  ["sleep", "stare", null],
])("against %s, the last of “%s” is named for what it did", (secret, guesses, slip) => {
  expect(review(secret, guesses).turns.at(-1).slip).toEqual(slip && expect.objectContaining(slip));
});

test("a letter that two rows ruled out leads to the lesson on comparing", () => {
  const lexicon = lexiconFor(["abpxy", "cdpxz", "abcde", "abcdp"]);
  const { slip } = review("abpxy", "abcde abcdp eeeee", lexicon).turns.at(-1);
  expect(slip).toEqual({ habit: "ruled-out-letters", lesson: "compare", letters: ["e"] });
});
