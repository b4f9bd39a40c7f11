import fc from "fast-check";
import { expect, test } from "vitest";
import { anyList, lexiconFor, must, SEEDED } from "../fixtures.test-support";
import { replyTo, STANDARD_RULES } from "../rules";
import { candidates } from "../solver/candidates";
import { chooseGuess, STRATEGIES } from "../solver/strategy";
import {
  correctReply,
  giveReply,
  guessRequest,
  newComputerGame,
  scoreGuess,
  takeGuess,
} from "./computer-game";
import { viewOf } from "./view";

function think(game, lexicon = lexiconFor()) {
  const request = guessRequest(game);
  return request ? takeGuess(game, chooseGuess(lexicon, request)) : game;
}

const asking = (word) => takeGuess(newComputerGame(STANDARD_RULES, "random", 1), word);

test.each(STRATEGIES)("true replies never eliminate the secret, and %s finds it", (strategy) => {
  fc.assert(
    fc.property(anyList(), fc.nat(), fc.nat(), (words, index, seed) => {
      const [lexicon, secret] = [lexiconFor(words), words[index % words.length]];
      let game = think(newComputerGame(STANDARD_RULES, strategy, seed), lexicon);
      while (game.currentGuess) {
        expect(candidates(lexicon, game)).toContain(secret);
        const { jots, correct } = replyTo(game.currentGuess, secret, game.rules);
        game = think(
          must(giveReply(game, { turn: game.turns.length, reply: correct ? "correct" : jots })),
          lexicon,
        );
      }
      expect(viewOf(game)).toMatchObject({ status: "solved", secret });
    }),
    SEEDED,
  );
});

test("5 never ends the game, and 6 does", () => {
  const anagram = think(must(giveReply(asking("slate"), { turn: 0, reply: 5 })));
  expect(["steal", "least"]).toContain(anagram.currentGuess);
  expect(viewOf(must(giveReply(asking("slate"), { turn: 0, reply: 6 }))).status).toBe("solved");
});

test("it is stumped when no word fits", () => {
  const game = think(must(giveReply(asking("fungo"), { turn: 0, reply: 5 })));
  expect(viewOf(game)).toMatchObject({ status: "stumped", currentGuess: null, secret: null });
});

test.each([
  [{ turn: 0, reply: 7 }, "reply-out-of-range"],
  [{ turn: 0, reply: 1.5 }, "reply-out-of-range"],
  [{ turn: 1, reply: 2 }, "stale-turn"],
  [{ turn: 0, reply: 2, guess: "ghost" }, "stale-turn"],
])("%j is refused as %s", (move, code) => {
  expect(giveReply(asking("slate"), move).refusal.code).toBe(code);
});

test("a past turn takes the same reply again, and no other", () => {
  const game = think(must(giveReply(asking("slate"), { turn: 0, reply: 2 })));
  expect(must(giveReply(game, { turn: 0, reply: 2 }))).toBe(game);
  expect(giveReply(game, { turn: 0, reply: 3 }).refusal.code).toBe("stale-turn");
});

test("a corrected reply drops later turns and reopens a stumped game, once", () => {
  const asked = takeGuess(must(giveReply(asking("drain"), { turn: 0, reply: 3 })), "fungo");
  const stumped = think(must(giveReply(asked, { turn: 1, reply: 5 })));
  const correction = { turn: 0, reply: 4, guess: "drain" };
  const game = think(must(correctReply(stumped, correction)));
  expect(viewOf(game)).toMatchObject({ status: "playing", turns: [{ jots: 4 }], currentGuess: "radii" });
  expect(must(correctReply(game, correction))).toBe(game);
  expect(correctReply(game, { ...correction, guess: "fungo" }).refusal.code).toBe("stale-turn");
  expect(correctReply(game, { turn: 1, reply: 0 }).refusal.code).toBe("stale-turn");
});

test("a word told at the start is scored by the game, and reaches neither strategy nor view", () => {
  const start = newComputerGame(STANDARD_RULES, "random", 1, "radii");
  const game = must(scoreGuess(takeGuess(start, "drain"), 0));
  expect(game.turns).toEqual([{ word: "drain", jots: 4, correct: false }]);
  expect(JSON.stringify([guessRequest(game), viewOf(game)])).not.toContain("radii");
  expect(must(scoreGuess(game, 0))).toBe(game);
  expect(giveReply(think(game), { turn: 1, reply: 0 }).refusal.code).toBe("wrong-mode");
});
