import fc from "fast-check";
import { expect, test } from "vitest";
import { anyList, anyWord, lexiconFor, SEEDED } from "../fixtures.test-support";
import { ENGLISH_SPELLING, lexiconOf, replyTo, STANDARD_RULES } from "../rules";
import { candidates } from "../solver/candidates";
import { reviewGame } from "../wording";
import { compareWithComputer } from "./review-comparison";

const requestFor = (secret, guesses, rules = STANDARD_RULES) => ({
  rules,
  turns: guesses.map((word) => ({ word, ...replyTo(word, secret, rules) })),
});

const FOUR = lexiconFor(["abcde", "abcdf", "abcfg", "abfgh"]);

test("a guess that tells every word apart has full skill, and winning with it is lucky", () => {
  const [turn] = reviewGame(FOUR, requestFor("abcde", ["abcde"])).turns;
  expect(turn).toMatchObject({ before: 4, after: 0, skill: 100, luck: "lucky", better: null });
  expect(turn.usual).toBeCloseTo(2 ** 0.75 - 1);
});

test("a guess with one possible reply teaches nothing", () => {
  expect(reviewGame(FOUR, requestFor("abcdf", ["abxyz"])).turns[0]).toMatchObject({
    after: 4,
    skill: 0,
    luck: "even",
    teachesNothing: true,
    better: { word: "abcde" },
  });
});

test("a weak guess can be lucky", () => {
  // From log2(5), it gains 0.57 where the best guess gains 1.57.
  const [turn] = reviewGame(FOUR, requestFor("abfgh", ["hwxyz"])).turns;
  expect(turn).toMatchObject({ skill: 36, luck: "lucky", words: ["abfgh"] });
});

test("a rare word is never the better guess, and a guess-only word is never shown", () => {
  const groups = { secrets: ["vwxyz"], familiar: [], rare: ["abcde"], guessOnly: ["edcba"] };
  const lexicon = lexiconOf({ spelling: ENGLISH_SPELLING, ...groups }, STANDARD_RULES);
  const review = reviewGame(lexicon, requestFor("abcde", ["vwxyz", "abcdz"]));
  expect(review.turns[1]).toMatchObject({ before: 1, teachesNothing: true, better: null });
  expect(JSON.stringify(review)).not.toContain("edcba");
});

test("replies that no word fits are reviewed without luck", () => {
  const turns = ["abcde", "abcdf"].map((word) => ({ word, jots: 0, correct: false }));
  expect(reviewGame(FOUR, { rules: STANDARD_RULES, turns })).toMatchObject({
    turns: [
      { before: 4, after: 0, luck: null },
      { before: 0, skill: 0, usual: 0 },
    ],
  });
});

test.each([
  [3, "jots"],
  [5, "jots"],
  [8, "placed"],
])(
  "any game of %i letters with %s agrees with the rules, and skill ignores the reply",
  (length, feedback) => {
    const rules = { ...STANDARD_RULES, length, feedback };
    const anyGuesses = fc.array(anyWord(length), { minLength: 1, maxLength: 5 });
    const property = fc.property(anyList(length), anyGuesses, fc.nat(), (words, guesses, choice) => {
      const lexicon = lexiconFor(words, rules);
      const secret = words[choice % words.length];
      const played = [...guesses.filter((word) => word !== secret), secret];
      const request = requestFor(secret, played, rules);
      const review = reviewGame(lexicon, request);

      review.turns.forEach((turn, at) => {
        const left = candidates(lexicon, { rules, turns: request.turns.slice(0, at) });
        const replies = new Set(left.map((word) => JSON.stringify(replyTo(played[at], word, rules))));
        expect(turn.before).toBe(left.length);
        expect(turn.after).toBe(review.turns[at + 1]?.before ?? 0);
        expect(turn.teachesNothing).toBe(replies.size === 1 && !left.includes(played[at]));
        expect(turn.skill >= 0 && turn.skill <= 100).toBe(true);
        if (turn.better) expect(turn.better.usual).toBeLessThan(turn.usual);
      });
      expect(compareWithComputer(lexicon, { rules, secret, seed: 1 }).at(-1)).toMatchObject({
        word: secret,
        correct: true,
      });
      expect(reviewGame(lexiconFor(words, rules), request)).toEqual(review);
      expect(reviewGame(lexicon, requestFor(words[0], [played[0]], rules)).turns[0].skill).toBe(
        review.turns[0].skill,
      );
    });
    fc.assert(property, { ...SEEDED, numRuns: 50 });
  },
);
