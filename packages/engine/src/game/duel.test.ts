import { expect, test } from "vitest";
import { lexiconFor, must } from "../fixtures.test-support";
import { STANDARD_RULES } from "../rules";
import { duelGuess, finishedHalf, newDuel, outcomeFor, resignDuel, seatToMove } from "./duel";
import { statusOf } from "./game";

const lexicon = lexiconFor();
const move = (duel, seat, word) => duelGuess(duel, seat, { turn: duel[seat].guesses.length, word }, lexicon);
const after = (...words) =>
  words.reduce(
    (duel, word) => must(move(duel, seatToMove(duel), word)),
    newDuel({ ...STANDARD_RULES, guessLimit: 2 }, { host: "fruit", guest: "steal" }),
  );

test.each([
  [["steal"], null, null],
  [["steal", "fruit"], "drawn", "drawn"],
  [["steal", "ghost"], "won", "lost"],
  [["slate", "fruit"], "lost", "won"],
  [["slate", "ghost", "least"], null, null],
  [["slate", "ghost", "least", "stage"], "drawn", "drawn"],
])("after %j the host has %s and the guest %s", (words, host, guest) => {
  expect(["host", "guest"].map((seat) => outcomeFor(after(...words), seat))).toEqual([host, guest]);
});

test("a move out of turn or after the end is refused, and a repeat changes nothing", () => {
  expect(move(after(), "guest", "ghost").refusal.code).toBe("not-your-turn");
  expect(move(after("slate", "fruit"), "host", "steal").refusal.code).toBe("game-over");
  const duel = after("slate");
  expect(must(duelGuess(duel, "host", { turn: 0, word: "slate" }, lexicon))).toBe(duel);
});

test("resigning loses, and both halves are then over", () => {
  const duel = resignDuel(after("slate"), "host");
  expect(outcomeFor(duel, "guest")).toBe("won");
  expect(resignDuel(duel, "guest")).toBe(duel);
  expect(["host", "guest"].map((seat) => statusOf(finishedHalf(duel, seat)))).toEqual([
    "resigned",
    "stopped",
  ]);
});
