// Prints how many guesses each level of the computer needs for the built-in secrets. Every run plays the same games.
import { GUESS_LIMITS, guessAtLevel, LEVELS, lexiconOf, replyTo, STANDARD_RULES } from "@jotto/engine";
import type { Level, Turn } from "@jotto/engine";
import { ENGLISH } from "@jotto/words/english";

const EVERY = 4;

const [rules, lexicon] = [STANDARD_RULES, lexiconOf(ENGLISH, STANDARD_RULES)];
const secrets = lexicon.words.slice(0, lexicon.secretCount).filter((_, index) => index % EVERY === 0);

function guessesFor(strategy: Level, secret: string, seed: number): number {
  const turns: Turn[] = [];
  while (!turns.at(-1)?.correct) {
    const word = guessAtLevel(lexicon, { strategy, seed, rules, turns });
    if (word === null) throw new Error(`Stumped by ${secret}`);
    turns.push({ word, ...replyTo(word, secret, rules) });
  }
  return turns.length;
}

for (const level of LEVELS) {
  const games = secrets.map((secret, seed) => guessesFor(level, secret, seed));
  const mean = games.reduce((sum, count) => sum + count) / games.length;
  const inTime = games.filter((count) => count <= GUESS_LIMITS.easy).length / games.length;
  console.log(
    `${level}: mean ${mean.toFixed(1)} over ${games.length} secrets, ${Math.round(100 * inTime)}% within a duel's ${GUESS_LIMITS.easy}`,
  );
}
