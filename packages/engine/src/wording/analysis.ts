import { lettersIn, reasonFrom } from "../analysis/deductions";
import { bestNext, suspectRows } from "../analysis/position";
import type { Lexicon } from "../rules";
import { candidates, type Position } from "../solver/candidates";
import { describeLeads, describeTurn } from "./deductions";
import { Phrases } from "./phrases";

const MOST_NAMED = 200;

/** All that can be said of a position. Scores that contradict each other prove nothing. */
export function analyse(lexicon: Lexicon, position: Position) {
  const say = new Phrases(lexicon.spelling.locale);
  const reasoned = reasonFrom(position, lexicon.alphabet);
  const contradicts = reasoned.some(({ rows }) => rows.length === 0);
  const stages = contradicts ? [] : reasoned;
  const last = stages.at(-1);
  const left = candidates(lexicon, position);
  return {
    wordsLeft: left.length,
    /** The first of them, with the common words before the rare. */
    words: left.slice(0, MOST_NAMED),
    letters: last ? lettersIn(last.known) : {},
    proofs: stages.flatMap((stage, turn) => describeTurn(say, stage, turn, position.rules.length).proofs),
    leads: last ? describeLeads(say, last).map(({ text }) => text) : [],
    best: bestNext(lexicon, position),
    contradicts,
    suspects: left.length === 0 ? suspectRows(lexicon, position) : [],
  };
}
