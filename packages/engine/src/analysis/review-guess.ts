import type { Puzzle } from "../solver/puzzle";
import { score, setMask } from "../solver/score";
import type { Words } from "../solver/table";
import { doubtOf, judgeBy, spread, type Probe } from "./review-odds";

/** Many rivals are sifted on a few of the words left, and the finalists are judged on many. */
const SIFTING_JUDGES = 200;
const FINAL_JUDGES = 13_000;
const FINALISTS = 12;
const MOST_RIVALS = 6000;
/** At this skill and above, no other guess is worth a mention. */
const CLOSE_ENOUGH = 90;

export interface Appraisal {
  /** The doubt that the guess leaves on average. */
  readonly doubt: number;
  readonly skill: number;
  readonly teachesNothing: boolean;
  readonly better: { readonly index: number; readonly doubt: number } | null;
}

function bestFamiliar(puzzle: Puzzle, left: Words, work: number) {
  const { table, familiarCount } = puzzle;
  const ranked = (guesses: Words, judges: number) => {
    const judge = judgeBy(puzzle, left, judges);
    return guesses
      .map((index) => ({ index, doubt: judge({ index, mask: setMask(table, puzzle.mask, index) }) }))
      .sort((a, b) => a.doubt - b.doubt || a.index - b.index);
  };
  const affordable = Math.min(MOST_RIVALS, Math.ceil(work / Math.min(left.length, SIFTING_JUDGES)));
  const step = Math.max(1, familiarCount / affordable);
  const probes = Array.from({ length: Math.floor(familiarCount / step) }, (_, at) => Math.floor(at * step));
  // A word that may win is always a rival, however thinly the rest are sampled.
  const winners = spread(left, SIFTING_JUDGES).filter((word) => word < familiarCount);
  const finalists = ranked([...new Set([...winners, ...probes])], SIFTING_JUDGES).slice(0, FINALISTS);
  const indexes = finalists.map(({ index }) => index);
  return ranked(indexes, FINAL_JUDGES)[0];
}

function isForegone({ table }: Puzzle, left: Words, { index, mask }: Probe): boolean {
  const code = score(table, mask, left[0]!);
  return left.every((word) => word !== index && score(table, mask, word) === code);
}

/** Judges a guess by the words that were left. It never sees the reply, so luck has no part in it. */
export function appraise(puzzle: Puzzle, left: Words, played: Probe, work: number): Appraisal {
  const judge = judgeBy(puzzle, left, FINAL_JUDGES);
  const doubt = judge(played);
  const rival = bestFamiliar(puzzle, left, work);
  // Where only rare words are left, the likeliest of them sets the standard.
  const likeliest = judge({ index: left[0]!, mask: setMask(puzzle.table, puzzle.mask, left[0]!) });
  const teachesNothing = isForegone(puzzle, left, played);

  const gainOf = (remaining: number) => Math.max(0, doubtOf(left.length) - remaining);
  const skillBeside = (best: number) => Math.round((100 * gainOf(doubt)) / gainOf(best));
  const isBetter = rival && rival.doubt < doubt - 1e-9 && skillBeside(rival.doubt) < CLOSE_ENOUGH;
  return {
    doubt,
    skill: teachesNothing ? 0 : skillBeside(Math.min(doubt, likeliest, rival?.doubt ?? doubt)),
    teachesNothing,
    better: isBetter ? rival : null,
  };
}
