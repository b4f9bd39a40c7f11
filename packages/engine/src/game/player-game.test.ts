import { expect, test } from "vitest";
import { lexiconFor, must } from "../fixtures.test-support";
import { STANDARD_RULES } from "../rules";
import { resign } from "./game";
import { makeGuess, newPlayerGame } from "./player-game";
import { viewOf } from "./view";

const lexicon = lexiconFor();
const after = (...words) =>
  words.reduce(
    (game, word, turn) => must(makeGuess(game, { turn, word }, lexicon)),
    newPlayerGame({ ...STANDARD_RULES, guessLimit: 3 }, "steal"),
  );

test("the secret is hidden during play, and an anagram does not solve", () => {
  const view = viewOf(after("slate"));
  expect(view).toMatchObject({ status: "playing", guessesLeft: 2, secret: null });
  expect(JSON.stringify(view)).not.toContain("steal");
});

test.each([
  ["solved", after("ghost", "slate", "steal")],
  ["out-of-guesses", after("ghost", "slate", "least")],
  ["resigned", resign(after("ghost"))],
])("a game that is %s shows its secret and takes no more guesses", (status, game) => {
  expect(viewOf(game)).toMatchObject({ status, secret: "steal" });
  expect(makeGuess(game, { turn: game.guesses.length, word: "fruit" }, lexicon).refusal.code).toBe(
    "game-over",
  );
  expect(resign(game)).toBe(game);
});

test.each([
  [1, "tallz", "not-a-word"],
  [1, "cat", "wrong-length"],
  [1, "", "wrong-length"],
  [1, "gh0st", "not-letters"],
  [1, " GHOST ", "already-guessed"],
  [0, "fruit", "stale-turn"],
  [2, "fruit", "stale-turn"],
])("on turn %i, %j is refused as %s", (turn, word, code) => {
  expect(makeGuess(after("ghost"), { turn, word }, lexicon).refusal.code).toBe(code);
});

test("the same move again gives the same game, even after the end", () => {
  const game = after("ghost", "steal");
  expect(must(makeGuess(game, { turn: 1, word: "STEAL" }, lexicon))).toBe(game);
});
