import { fitsTurns, type Lexicon, type Rules, type Turn } from "../rules";
import type { Position } from "../solver/candidates";
import { maskOfText } from "../solver/score";
import { tableOf } from "../solver/table";
import { appraise, type Appraisal, type Choice } from "./review-guess";
import { doubtOf, type Outlook, type Probe } from "./review-odds";
import { trace } from "./review-trace";

const FEW_WORDS = 12;
/** Pairs of words scored in sifting for better guesses. A long game shares the same total among its turns. */
const WORK = { turn: 600_000, game: 6_000_000 };
/** A reply is lucky or unlucky when it misses the usual number of words by half as much again. */
const LUCK = Math.log2(1.5);
/** The least skill of a good guess. One that won is never graded lower. */
export const GOOD = 75;

export interface TurnReview {
  readonly before: number;
  readonly after: number;
  /** The words left afterwards, when they are few. */
  readonly words: string[];
  /** From 0 to 100, where 100 is as good as the best well-known guess found. */
  readonly skill: number;
  /** In halvings of the words left: what the best guess would gain, and how much of that this one gave up. */
  readonly stake: number;
  readonly cost: number;
  /** How many more halvings the reply brought than this guess brings on average, and the variance of that. */
  readonly surprise: number;
  readonly variance: number;
  /** The words left on average when this guess does not win. */
  readonly usual: number;
  readonly winChance: number;
  /** Null when no word fits the reply. */
  readonly luck: "lucky" | "even" | "unlucky" | null;
  readonly teachesNothing: boolean;
  /** The guess fitted every score before it, and yet is no word that could have been hidden. */
  readonly neverHidden: boolean;
  readonly better: { readonly word: string; readonly usual: number; readonly winChance: number } | null;
}

function luckOfReply(turn: Turn, after: number, { usual, winChance }: Outlook): TurnReview["luck"] {
  if (turn.correct) return winChance > 0 && winChance < 0.5 ? "lucky" : "even";
  if (after === 0) return null;
  const surprise = doubtOf(usual) - doubtOf(after);
  return Math.abs(surprise) < LUCK ? "even" : surprise > 0 ? "lucky" : "unlucky";
}

/** Once the replies contradict each other, there is nothing to learn. */
const NO_WORD_LEFT: Appraisal = {
  doubt: 0,
  variance: 0,
  stake: 0,
  cost: 0,
  usual: 0,
  winChance: 0,
  skill: 0,
  teachesNothing: true,
  better: null,
};

/** No player can know just which words are hidden. So a familiar word that fits is judged as one of those left. */
function withFamiliar(
  choice: Choice,
  rules: Rules,
  word: string,
): { choice: Choice; probe: Probe } | undefined {
  const { whole } = choice.lexicon;
  const index = whole?.words.lastIndexOf(word, whole.familiarCount - 1) ?? -1;
  if (!whole || index < 0) return undefined;
  const table = tableOf(whole, rules);
  return {
    choice: { ...choice, lexicon: whole, table, left: [...choice.left, index] },
    probe: { index, mask: maskOfText(table, word) },
  };
}

export function judgeTurns(lexicon: Lexicon, { rules, turns }: Position): TurnReview[] {
  const table = tableOf(lexicon, rules);
  const work = Math.min(WORK.turn, WORK.game / turns.length);

  return trace(lexicon, { rules, turns }).map(({ turn, probe, before, after }, at): TurnReview => {
    const choice = { lexicon, table, left: before, isOpener: at === 0 };
    const neverHidden = probe.index < 0 && !turn.correct && fitsTurns(turn.word, turns.slice(0, at), rules);
    const judged = (neverHidden && withFamiliar(choice, rules, turn.word)) || { choice, probe };
    const appraisal =
      before.length > 0 ? appraise(judged.choice, turn.word, judged.probe, work) : NO_WORD_LEFT;
    const { skill, stake, cost, variance, usual, winChance, teachesNothing } = appraisal;
    const better = turn.correct ? null : appraisal.better;
    return {
      before: before.length,
      after: after.length,
      words: after.length <= FEW_WORDS ? after.map((index) => lexicon.words[index]!) : [],
      skill: turn.correct ? Math.max(skill, GOOD) : skill,
      stake,
      cost,
      surprise: turn.correct || after.length > 0 ? appraisal.doubt - doubtOf(after.length) : 0,
      variance,
      usual,
      winChance,
      luck: luckOfReply(turn, after.length, appraisal),
      teachesNothing: teachesNothing && !turn.correct && !neverHidden,
      neverHidden,
      better: better && { word: better.word, usual: better.usual, winChance: better.winChance },
    };
  });
}
