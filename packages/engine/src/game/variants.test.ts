import fc from "fast-check";
import { expect, test } from "vitest";
import { lexiconFor, must, SEEDED } from "../fixtures.test-support";
import { replyTo } from "../rules";
import { chooseGuess, STRATEGIES } from "../solver/strategy";
import { giveReply, guessRequest, newComputerGame, takeGuess } from "./computer-game";
import { statusOf, turnsOf } from "./game";
import { makeGuess, newPlayerGame } from "./player-game";

const LETTERS = [..."abcdefghñß"];

const VARIANTS = [3, 4, 5, 6, 7, 8].flatMap((length) =>
  [true, false].flatMap((repeats) =>
    ["jots", "placed"].map((feedback) => ({ length, repeats, feedback, guessLimit: null })),
  ),
);

function anyList({ length, repeats }) {
  const size = { minLength: length, maxLength: length };
  const letters = repeats ? fc.array(fc.constantFrom(...LETTERS), size) : fc.shuffledSubarray(LETTERS, size);
  return fc.uniqueArray(
    letters.map((word) => word.join("")),
    { minLength: 1, maxLength: 30, size: "max" },
  );
}

test.each(VARIANTS)("%j is played to the end in both modes, by both strategies", (rules) => {
  fc.assert(
    fc.property(anyList(rules), fc.nat(), fc.constantFrom(...STRATEGIES), (words, seed, strategy) => {
      const [lexicon, secret] = [lexiconFor(words, rules), words[seed % words.length]];
      // The computer's guesses are also played in a game that scores them by itself.
      let [computer, player] = [newComputerGame(rules, strategy, seed), newPlayerGame(rules, secret)];
      for (let turn = 0; guessRequest(computer); turn++) {
        const word = chooseGuess(lexicon, guessRequest(computer));
        const { jots, placed, correct } = replyTo(word, secret, rules);
        computer = must(
          giveReply(takeGuess(computer, word), { turn, reply: correct ? "correct" : jots, placed }),
        );
        player = must(makeGuess(player, { turn, word }, lexicon));
      }
      expect([statusOf(computer), statusOf(player)]).toEqual(["solved", "solved"]);
      expect(turnsOf(player)).toEqual(turnsOf(computer));
    }),
    { ...SEEDED, numRuns: 20 },
  );
});
