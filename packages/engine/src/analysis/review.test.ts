import fc from "fast-check";
import { expect, test } from "vitest";
import { anyList, anyWord, lexiconFor, SEEDED } from "../fixtures.test-support";
import { ENGLISH_SPELLING, lexiconOf, replyTo, sameReply, secretsOnly, STANDARD_RULES } from "../rules";
import { candidates } from "../solver/candidates";
import { reviewGame } from "./review-game";
import { compareWithComputer } from "./review-comparison";

const requestFor = (secret, guesses, rules = STANDARD_RULES) => ({
  rules,
  turns: guesses.map((word) => ({ word, ...replyTo(word, secret, rules) })),
});

const FOUR = lexiconFor(["abcde", "abcdf", "abcfg", "abfgh"]);

test("a guess that tells every word apart has full skill, and winning with it is lucky", () => {
  const [turn] = reviewGame(FOUR, requestFor("abcde", ["abcde"])).turns;
  expect(turn).toMatchObject({ before: 4, after: 0, skill: 100, luck: "lucky", better: null });
  expect(turn).toMatchObject({ usual: 1, winChance: 0.25 });
});

test("a guess with one possible reply teaches nothing", () => {
  expect(reviewGame(FOUR, requestFor("abcdf", ["vwxyz", "abxyz"])).turns[1]).toMatchObject({
    after: 4,
    skill: 0,
    luck: "even",
    teachesNothing: true,
    better: { word: "abcde" },
  });
});

test.each([
  ["familiar", 100],
  ["rare", 0],
])("a %s word that fits every score is not wasted, though it is never hidden", (group, skill) => {
  const groups = { secrets: ["abcde", "vwxyz"], familiar: [], rare: [], guessOnly: [], [group]: ["edcba"] };
  const lexicon = secretsOnly(lexiconOf({ spelling: ENGLISH_SPELLING, ...groups }, STANDARD_RULES));
  const { turns, turningPoints } = reviewGame(lexicon, requestFor("abcde", ["vwxyz", "edcba", "abcde"]));
  expect(turns[1]).toMatchObject({ before: 1, after: 1, skill, teachesNothing: false, neverHidden: true });
  expect(turningPoints).toEqual([{ turn: 1, code: "never-hidden", guess: "edcba" }]);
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

test("of two guesses that tell the words apart, the one that may win is better", () => {
  const [turn] = reviewGame(lexiconFor(["abcde", "abcdf"]), requestFor("abcde", ["ewxyz"])).turns;
  expect(turn).toMatchObject({ usual: 1, winChance: 0, better: { usual: 1, winChance: 0.5 } });
  expect(turn.skill).toBeLessThan(75);
});

test("the turning points are the best cut and the worst slip", () => {
  const review = reviewGame(FOUR, requestFor("abfgh", ["hwxyz", "abcde", "abcdf", "abfgh"]));
  expect(review.turningPoints).toEqual([
    { turn: 0, code: "cut", guess: "hwxyz" },
    { turn: 1, code: "missed-the-last", guess: "abcde" },
  ]);
});

test.each([
  ["steal", ["fruit", "slate", "least", "steal"], 2],
  ["geese", ["eeegs", "geese"], 1],
  ["steal", ["fruit", "steal"], null],
])("the letters of %s are known from %j after %s turns", (secret, guesses, turns) => {
  const lexicon = lexiconFor([secret, "fruit"]);
  expect(reviewGame(lexicon, requestFor(secret, guesses)).lettersKnownAt).toBe(turns);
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
  "any game of %i letters with %s agrees with the rules, and skill ignores any reply but a win",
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
        const fits = request.turns
          .slice(0, at)
          .every(({ word, ...reply }) => sameReply(replyTo(word, played[at], rules), reply));
        expect(turn.teachesNothing).toBe(replies.size === 1 && !fits);
        expect(turn.neverHidden).toBe(fits && !left.includes(played[at]));
        expect(turn.skill >= 0 && turn.skill <= 100).toBe(true);
        expect(turn.winChance).toBe(left.includes(played[at]) ? 1 / left.length : 0);
        for (const guess of [turn, turn.better ?? turn]) expect(guess.usual >= 1).toBe(guess.winChance < 1);
        if (!turn.better) return;
        const fewer = Math.round(turn.usual) - Math.round(turn.better.usual);
        expect(fewer > 0 || (fewer === 0 && turn.better.winChance > turn.winChance)).toBe(true);
      });
      expect(compareWithComputer(lexicon, { rules, secret, seed: 1 }).at(-1)).toMatchObject({
        word: secret,
        correct: true,
      });
      expect(reviewGame(lexiconFor(words, rules), request)).toEqual(review);
      expect(review.turns.at(-1)).toMatchObject({ better: null, teachesNothing: false });
      expect(review.turns.at(-1).skill).toBeGreaterThanOrEqual(75);
      if (review.turns.at(-1).before === 1) expect(review.turns.at(-1).luck).toBe("even");
      expect([1, 2]).toContain(review.turningPoints.length);
      if (played[0] === secret || played[0] === words[0]) return;
      expect(reviewGame(lexicon, requestFor(words[0], [played[0]], rules)).turns[0].skill).toBe(
        review.turns[0].skill,
      );
    });
    fc.assert(property, { ...SEEDED, numRuns: 50 });
  },
);
