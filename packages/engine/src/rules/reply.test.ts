import fc from "fast-check";
import { expect, test } from "vitest";
import { anyWord, SEEDED } from "../fixtures.test-support";
import { replyTo } from "./reply";
import { STANDARD_RULES } from "./rules";

const jots = (guess, secret) => replyTo(guess, secret, STANDARD_RULES).jots;

test.each([
  ["fungo", { pails: 0, fruit: 2, spoil: 1, ghost: 2, stage: 1, goofy: 3, fungo: 5 }],
  ["fruit", { ghost: 1, ruins: 3, tires: 3, flips: 2, track: 2 }],
  ["radii", { drain: 4 }],
  ["glass", { smile: 2, sissy: 2 }],
  ["booty", { fools: 2 }],
])("the jots of guesses at %s", (secret, table) => {
  expect(Object.fromEntries(Object.keys(table).map((guess) => [guess, jots(guess, secret)]))).toEqual(table);
});

test("an anagram has full jots and is not correct", () => {
  expect(replyTo("slate", "steal", STANDARD_RULES)).toEqual({ jots: 5, correct: false });
  expect(replyTo("steal", "steal", STANDARD_RULES)).toEqual({ jots: 5, correct: true });
});

test("placed letters are counted where the rules ask", () => {
  expect(replyTo("slate", "stale", { feedback: "placed" })).toEqual({ jots: 5, placed: 3, correct: false });
});

test("jots are symmetric, and blind to the order of letters", () => {
  fc.assert(
    fc.property(anyWord(), anyWord(), (a, b) => {
      expect(jots(a, b)).toBe(jots(b, a));
      expect(jots([...a].sort().join(""), b)).toBe(jots(a, b));
    }),
    SEEDED,
  );
});
