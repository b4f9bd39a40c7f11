import { expect, test } from "vitest";
import { ENGLISH_SPELLING, lexiconOf, listDictionary, MAX_BANK_LENGTH, STANDARD_RULES } from "../rules";
import { starGoalsOf, starsFor } from "./stars";

const BANK = { ...STANDARD_RULES, length: MAX_BANK_LENGTH, bank: true };
const goalsFor = (words) =>
  starGoalsOf(lexiconOf(listDictionary(words.split(" "), ENGLISH_SPELLING), BANK), BANK);

test("typing a bank of ten from the top earns three stars for a few of its words only", () => {
  const goals = goalsFor("island rhythm knee wrist guard answer castle column doubt ghost");
  const fromTheTop = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((guesses) => starsFor(guesses, goals));
  expect(fromTheTop).toEqual([3, 3, 3, 2, 2, 1, 1, 1, 1, 1]);
});

test("the goal allows for words that no score can tell apart", () => {
  expect(goalsFor("knee")).toEqual({ three: 1, two: 3 });
  expect(goalsFor("least slate stale steal tales").three).toBe(5);
});
