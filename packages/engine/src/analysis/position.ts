// Any guesses and scores, which may come from paper and so may be wrong.
import { replyTo, sameReply, type Lexicon, type Turn } from "../rules";
import { candidateIndexes, type Position } from "../solver/candidates";
import { tableOf } from "../solver/table";
import { bestKnown } from "./review-guess";

const BEST_GUESSES = 5;
const WORK = 600_000;
const MOST_SUSPECTS = 3;
/** People pick common words, and miscount by one far more often than by two. */
const WEIGHTS = { secret: 20, familiar: 4, rare: 1, eachJotOff: 0.2 };

export function bestNext(lexicon: Lexicon, position: Position) {
  const left = candidateIndexes(lexicon, position);
  if (left.length === 0) return [];
  if (left.length === 1) return [{ word: lexicon.words[left[0]!]!, usual: 0, winChance: 1 }];
  const choice = {
    lexicon,
    table: tableOf(lexicon, position.rules),
    left,
    isOpener: position.turns.length === 0,
  };
  return bestKnown(choice, WORK, BEST_GUESSES)
    .filter(({ usual }) => usual < left.length)
    .map(({ word, usual, winChance }) => ({ word, usual, winChance }));
}

/** A row that may be wrong: with `truth` in its place, `wordsLeft` words would fit. */
export interface Suspect {
  readonly row: number;
  readonly truth: Turn;
  readonly wordsLeft: number;
}

/** The single changes of a score that would let some word fit, likeliest first. */
export function suspectRows(lexicon: Lexicon, { rules, turns }: Position): Suspect[] {
  const suspects = new Map<string, Suspect & { weight: number }>();
  for (const [row, said] of turns.entries()) {
    for (const index of candidateIndexes(lexicon, { rules, turns: turns.toSpliced(row, 1) })) {
      const truth = { word: said.word, ...replyTo(said.word, lexicon.words[index]!, rules) };
      if (truth.correct || sameReply(said, truth)) continue;
      const group =
        index < lexicon.secretCount ? "secret" : index < lexicon.familiarCount ? "familiar" : "rare";
      const key = `${row} ${truth.jots} ${truth.placed}`;
      const { weight = 0, wordsLeft = 0 } = suspects.get(key) ?? {};
      const more = WEIGHTS[group] * WEIGHTS.eachJotOff ** Math.abs(truth.jots - said.jots);
      suspects.set(key, { row, truth, wordsLeft: wordsLeft + 1, weight: weight + more });
    }
  }
  return [...suspects.values()]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_SUSPECTS)
    .map(({ row, truth, wordsLeft }) => ({ row, truth, wordsLeft }));
}
