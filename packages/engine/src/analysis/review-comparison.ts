import { replyTo, type Lexicon, type Rules, type Turn } from "../rules";
import { chooseGuess } from "../solver/strategy";
import { trace } from "./review-trace";

/** Only a list full of anagrams keeps the computer guessing for longer. */
const MOST_COMPUTER_TURNS = 20;

export interface ComparisonRequest {
  readonly rules: Rules;
  readonly secret: string;
  readonly seed: number;
}

/** The smart computer's own game against a word, with the words left after each turn. Like a player, it is not told which words are secrets. */
export function compareWithComputer(lexicon: Lexicon, { rules, secret, seed }: ComparisonRequest) {
  const turns: Turn[] = [];
  while (turns.length < MOST_COMPUTER_TURNS && !turns.at(-1)?.correct) {
    const word = chooseGuess(lexicon.whole ?? lexicon, { rules, turns, strategy: "smart", seed });
    if (word === null) break;
    turns.push({ word, ...replyTo(word, secret, rules) });
  }
  return trace(lexicon, { rules, turns }).map(({ turn, after }) => ({ ...turn, after: after.length }));
}
