import { expect, test } from "vitest";
import { huntToMove, rolesIn, winnersOf, wordsToHunt } from "./table";

const STATUSES = { "": "playing", "!": "solved", "-": "resigned" };

/** "2! 1 1-": each hunt's guesses, and whether it is solved or given up. */
const huntsIn = (text) =>
  text
    .split(" ")
    .map((hunt) => ({ turns: Array(parseInt(hunt)), status: STATUSES[hunt.replace(/\d+/, "")] }));

test.each([
  ["0 0 0", 0],
  ["1 1 0", 2],
  ["2 2! 1", 2],
  ["2 2! 2", null],
  ["1- 3 2", 2],
  ["1- 3", 1],
  ["1- 0-", null],
])("after %s, the guess is hunt %s’s", (hunts, toMove) => expect(huntToMove(huntsIn(hunts))).toBe(toMove));

test("two hunt each other's word and take turns to start, and with more the hider moves round", () => {
  expect([0, 1].map((round) => rolesIn(2, round).hunters)).toEqual([
    [0, 1],
    [1, 0],
  ]);
  expect(wordsToHunt(["first", "other"], 2)).toEqual(["other", "first"]);
  expect(rolesIn(4, 5)).toEqual({ hiders: [1], hunters: [2, 3, 0] });
  expect(wordsToHunt(["alone"], 3)).toEqual(["alone", "alone", "alone"]);
});

test("finders get the point, or else a lone hider", () => {
  expect(winnersOf(4, 1, huntsIn("3! 3 3!"))).toEqual([2, 0]);
  expect(winnersOf(3, 2, huntsIn("4- 2-"))).toEqual([2]);
  expect(winnersOf(2, 0, huntsIn("4- 2-"))).toEqual([]);
});
