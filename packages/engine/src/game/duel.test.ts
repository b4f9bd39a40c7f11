import { expect, test } from "vitest";
import { lexiconFor, must } from "../fixtures.test-support";
import { STANDARD_RULES } from "../rules";
import { outcomeFor, SIDES, sideToMove } from "./duel";
import { resign } from "./game";
import { makeGuess, newPlayerGame } from "./player-game";

const lexicon = lexiconFor();
const rules = { ...STANDARD_RULES, guessLimit: 2 };

function after(...words) {
  const duel = { first: newPlayerGame(rules, "steal"), second: newPlayerGame(rules, "fruit") };
  for (const word of words) {
    const side = sideToMove(duel);
    duel[side] = must(makeGuess(duel[side], { turn: duel[side].guesses.length, word }, lexicon));
  }
  return duel;
}

test.each([
  [[], "first", null, null],
  [["steal"], "second", null, null],
  [["steal", "fruit"], null, "drawn", "drawn"],
  [["steal", "ghost"], null, "won", "lost"],
  [["slate", "fruit"], null, "lost", "won"],
  [["slate", "ghost", "least"], "second", null, null],
  [["slate", "ghost", "least", "stage"], null, "drawn", "drawn"],
])("after %j, %s is to move, and the sides have %s and %s", (words, ...expected) => {
  const duel = after(...words);
  expect([sideToMove(duel), ...SIDES.map((side) => outcomeFor(duel, side))]).toEqual(expected);
});

test("resigning loses, whoever is to move", () => {
  const { first, second } = after("slate");
  const duel = { first: resign(first), second };
  expect([sideToMove(duel), ...SIDES.map((side) => outcomeFor(duel, side))]).toEqual([null, "lost", "won"]);
});
