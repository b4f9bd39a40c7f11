import { guessAtLevel, lexiconOf, replyTo, STANDARD_RULES, type Level, type Turn } from "@jotto/engine";
import { withBuiltInBook } from "@jotto/words/books";
import { ENGLISH } from "@jotto/words/english";

export const lexicon = await withBuiltInBook(lexiconOf(ENGLISH, STANDARD_RULES));
export const secrets = lexicon.words.slice(0, lexicon.secretCount);

/** One of a level's games, played until it finds the word. */
export function gameOf(strategy: Level, secret: string, seed: number): Turn[] {
  const turns: Turn[] = [];
  while (!turns.at(-1)?.correct) {
    const word = guessAtLevel(lexicon, { strategy, seed, rules: STANDARD_RULES, turns });
    if (word === null) throw new Error(`Stumped by ${secret}`);
    turns.push({ word, ...replyTo(word, secret, STANDARD_RULES) });
  }
  return turns;
}
