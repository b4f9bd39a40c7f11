import { replyTo, STANDARD_RULES } from "@jotto/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { standingOf } from "./marks";

test.each([
  ["ghost", 2, { g: "in" }, { found: 1, clash: null, rest: null }],
  ["ghost", 1, { g: "in", h: "out", o: "maybe" }, { found: 1, rest: { o: "out", s: "out", t: "out" } }],
  ["ghost", 3, { g: "out", h: "out", o: "in" }, { found: 1, rest: { s: "in", t: "in" } }],
  ["ghost", 1, { g: "in", h: "in" }, { clash: "too-many-in" }],
  ["ghost", 4, { g: "out", h: "out" }, { clash: "too-many-out" }],
  ["ghost", 3, { a: "twice", b: "in" }, { clash: "no-room" }],
  ["sassy", 1, { s: "in" }, { found: 1, rest: { s: "once", a: "out", y: "out" } }],
  ["goofy", 2, { g: "out", f: "out", y: "out" }, { found: 0, rest: { o: "twice" } }],
  ["goofy", 2, { o: "once", g: "out", f: "out", y: "out" }, { clash: "too-many-out" }],
])("%s scored %i, against %j", (word, jots, marks, standing) => {
  expect(standingOf({ word, jots }, marks)).toMatchObject(standing);
});

test("true marks never clash, and the rest of a row is true too", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abcdefg"), minLength: 5, maxLength: 5 });
  const trueMarks = (secret, letter) =>
    [["out"], ["in", "once"], ["in", "twice"]][Math.min(2, secret.split(letter).length - 1)];
  fc.assert(
    fc.property(word, word, fc.array(fc.nat(2), { minLength: 7 }), (guess, secret, picks) => {
      const marks = Object.fromEntries(
        [..."abcdefg"].map((letter, at) => [letter, trueMarks(secret, letter)[picks[at]]]),
      );
      const { clash, rest } = standingOf({ word: guess, ...replyTo(guess, secret, STANDARD_RULES) }, marks);
      expect(clash).toBeNull();
      for (const [letter, mark] of Object.entries(rest ?? {}))
        expect(trueMarks(secret, letter)).toContain(mark);
    }),
    { seed: 1955, numRuns: 2000 },
  );
});
