import type { Turn } from "@jotto/engine/rules";

export const isAnagram = ({ word, jots, correct }: Turn) => !correct && jots === Array.from(word).length;

/** A turn as a screen reader says it: "fruit, 2 in common". */
export function describeTurn(turn: Turn): string {
  if (turn.correct) return `${turn.word}, correct`;
  const placed = turn.placed === undefined ? "" : `, ${turn.placed} in place`;
  return `${turn.word}, ${turn.jots} in common${placed}${isAnagram(turn) ? ", right letters, wrong word" : ""}`;
}
