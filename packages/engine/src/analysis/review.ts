import type { Lexicon, Turn } from "../rules";
import type { Position } from "../solver/candidates";
import { puzzleOf } from "../solver/puzzle";
import { appraise, type Appraisal } from "./review-guess";
import { doubtOf, wordsFor } from "./review-odds";
import { trace } from "./review-trace";

const FEW_WORDS = 12;
/** Pairs of words scored in sifting for better guesses. A long game shares the same total among its turns. */
const WORK = { turn: 600_000, game: 6_000_000 };
/** A reply is lucky or unlucky when it misses the usual number of words by half as much again. */
const LUCK = Math.log2(1.5);

export interface TurnReview {
  readonly before: number;
  readonly after: number;
  /** The words left afterwards, when they are few. */
  readonly words: string[];
  /** From 0 to 100, where 100 narrows the words as far as the best familiar guess found. */
  readonly skill: number;
  /** How many words this guess usually leaves. */
  readonly usual: number;
  /** Null when no word fits the reply. */
  readonly luck: "lucky" | "even" | "unlucky" | null;
  readonly teachesNothing: boolean;
  readonly better: { readonly word: string; readonly usual: number } | null;
}

function luckOf(turn: Turn, after: number, doubt: number): TurnReview["luck"] {
  if (after === 0 && !turn.correct) return null;
  const surprise = doubt - doubtOf(after);
  return Math.abs(surprise) < LUCK ? "even" : surprise > 0 ? "lucky" : "unlucky";
}

/** Once the replies contradict each other, there is nothing to learn. */
const NO_WORD_LEFT: Appraisal = { doubt: 0, skill: 0, teachesNothing: true, better: null };

export function judgeTurns(lexicon: Lexicon, { rules, turns }: Position): TurnReview[] {
  const puzzle = puzzleOf(lexicon, rules);
  const work = Math.min(WORK.turn, WORK.game / turns.length);
  const wordAt = (index: number) => lexicon.words[index]!;

  return trace(lexicon, { rules, turns }).map(({ turn, probe, before, after }): TurnReview => {
    const { doubt, skill, teachesNothing, better } =
      before.length > 0 ? appraise(puzzle, before, probe, work) : NO_WORD_LEFT;
    return {
      before: before.length,
      after: after.length,
      words: after.length <= FEW_WORDS ? after.map(wordAt) : [],
      skill,
      usual: wordsFor(doubt),
      luck: luckOf(turn, after.length, doubt),
      teachesNothing,
      better: better && { word: wordAt(better.index), usual: wordsFor(better.doubt) },
    };
  });
}
