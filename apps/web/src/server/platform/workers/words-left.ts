import { candidateCounts, candidates, type Lexicon, type Position } from "@jotto/engine";

const FEW_WORDS = 12;

/** How many words fit the replies, now and turn by turn, and which, if they are few. */
export function countLeft(lexicon: Lexicon, position: Position) {
  const byTurn = candidateCounts(lexicon, position);
  const count = byTurn.at(-1) ?? 0;
  return { count, byTurn, few: count <= FEW_WORDS ? candidates(lexicon, position) : [] };
}
