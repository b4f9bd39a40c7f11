import type { Lexicon } from "../rules";
import { candidates, type Position } from "../solver/candidates";
import { reasonFrom } from "./deductions";
import { bestNext, suspectRows } from "./position";
import { findingsOf } from "./proofs";

const MOST_NAMED = 200;

/** All that can be said of a position. Scores that contradict each other prove nothing. */
export function analyse(lexicon: Lexicon, position: Position) {
  const stages = reasonFrom(position, lexicon.alphabet);
  const contradicts = stages.some(({ rows }) => rows.length === 0);
  const left = candidates(lexicon, position);
  return {
    wordsLeft: left.length,
    /** The first of them, with the common words before the rare. */
    words: left.slice(0, MOST_NAMED),
    ...findingsOf(contradicts ? [] : stages),
    best: bestNext(lexicon, position),
    contradicts,
    suspects: left.length === 0 ? suspectRows(lexicon, position) : [],
  };
}
