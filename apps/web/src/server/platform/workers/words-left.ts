import { candidates, type Lexicon, type Position } from "@jotto/engine";

const FEW_WORDS = 12;

/** How many words fit the replies, and which, if they are few. */
export function countLeft(lexicon: Lexicon, position: Position): { count: number; few: string[] } {
  const left = candidates(lexicon, position);
  return { count: left.length, few: left.length <= FEW_WORDS ? left : [] };
}
