import { expect, test } from "vitest";
import { ENGLISH } from "../../../words/src/english";
import { lexiconOf, replyTo, STANDARD_RULES as rules } from "../rules";
import { guessAtLevel } from "./levels";

const lexicon = lexiconOf(ENGLISH, rules);
const secrets = lexicon.words.slice(0, lexicon.secretCount).filter((_, index) => index % 70 === 0);

function play(strategy, secret, seed) {
  const turns = [];
  while (!turns.at(-1)?.correct) {
    const word = guessAtLevel(lexicon, { strategy, seed, rules, turns });
    turns.push({ word, ...replyTo(word, secret, rules) });
  }
  return turns.map(({ word }) => word);
}

test("the more a level forgets, the more guesses it needs, and it never tries a word twice", () => {
  const totals = ["beginner", "learner", "random"].map((level) => {
    const games = secrets.map((secret, seed) => play(level, secret, seed));
    for (const game of games) expect(new Set(game).size).toBe(game.length);
    return games.flat().length;
  });
  expect(totals[0]).toBeGreaterThan(1.3 * totals[1]);
  expect(totals[1]).toBeGreaterThan(1.1 * totals[2]);
});

test("a forgetful level finds a rare word in the end", () =>
  expect(play("learner", "quoin", 1).at(-1)).toBe("quoin"));
