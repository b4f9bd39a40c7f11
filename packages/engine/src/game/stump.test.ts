import { expect, test } from "vitest";
import { ENGLISH_SPELLING, lexiconOf, replyTo, STANDARD_RULES } from "../rules";
import { newComputerGame } from "./computer-game";
import { briefOf, fitsBrief, judgeStump } from "./stump";

const WORDS = lexiconOf(
  { spelling: ENGLISH_SPELLING, secrets: ["jumpy"], familiar: ["pails"], rare: [], guessOnly: [] },
  STANDARD_RULES,
);

function foundIn(guesses, word = "jumpy") {
  const turns = [...Array(guesses - 1).fill("stamp"), word].map((guess) => ({
    word: guess,
    ...replyTo(guess, word, STANDARD_RULES),
  }));
  return { ...newComputerGame(STANDARD_RULES, "smart", 1), turns };
}

const under = (rules) => ({ ...foundIn(8), rules: { ...STANDARD_RULES, ...rules } });

test.each([
  [foundIn(7), "lost", null],
  [foundIn(8), "won", null],
  [foundIn(9), "won", null],
  [{ ...foundIn(9), turns: foundIn(9).turns.slice(0, 8), resigned: true }, null, null],
  [foundIn(8, "pails"), null, "uncommon-word"],
  [newComputerGame(STANDARD_RULES, "smart", 1, "pails"), null, "uncommon-word"],
  [{ ...foundIn(8), strategy: "random" }, null, "random-computer"],
  [under({ repeats: false }), null, "other-rules"],
  [{ ...foundIn(7), rules: { ...STANDARD_RULES, language: "es" } }, "won", null],
  [{ ...foundIn(6), rules: { ...STANDARD_RULES, language: "es" } }, "lost", null],
  [under({ feedback: "placed" }), null, "other-rules"],
  [
    { ...foundIn(8), turns: foundIn(8).turns.with(0, { word: "stamp", jots: 1, correct: false }) },
    null,
    "miscount",
  ],
])("game %# is judged", (game, outcome, excluded) => {
  expect(judgeStump(game, WORDS)).toEqual({ outcome, excluded });
});

test("a game on a list does not count", () => {
  expect(judgeStump(foundIn(8), null)).toEqual({ outcome: null, excluded: "other-rules" });
});

test("no brief comes twice in four weeks", () => {
  const briefs = Array.from({ length: 28 }, (_, day) => JSON.stringify(briefOf(20_000 + day)));
  expect(new Set(briefs).size).toBe(28);
});

test.each([
  [{ code: "has", letter: "j" }, "enjoy", "annoy"],
  [{ code: "starts", letter: "a" }, "annoy", "banjo"],
  [{ code: "ends", letter: "o" }, "banjo", "annoy"],
  [{ code: "double" }, "annoy", "level"],
  [{ code: "same-ends" }, "level", "annoy"],
  [{ code: "one-vowel" }, "jumpy", "level"],
  [{ code: "three-vowels" }, "ocean", "level"],
  [{ code: "no-a-or-e" }, "jumpy", "level"],
])("%j takes %s and not %s", (brief, taken, refused) => {
  expect([fitsBrief(taken, brief), fitsBrief(refused, brief)]).toEqual([true, false]);
});
