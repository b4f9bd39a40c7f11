import { GUESS, surchargeOn, weightOf, type Puzzle } from "./puzzle";
import { CODE_COUNT, fullMarksOf, type Words } from "./table";
import { blocksFor, columnsOf, weighReplies } from "./columns";

export interface Ranked {
  readonly guess: number;
  readonly estimate: number;
}

const totals = new Int32Array(CODE_COUNT);

/** Keeps `best` sorted and no longer than `count`. Of equals, the earlier stays ahead. */
function admit(best: Ranked[], entry: Ranked, count: number): void {
  let at = Math.min(best.length, count - 1);
  for (; at > 0 && best[at - 1]!.estimate > entry.estimate; at--) best[at] = best[at - 1]!;
  best[at] = entry;
}

/** Estimates the cost of finding each of `words` after a guess, which may be one of them and so win. */
function estimator(puzzle: Puzzle, words: Words): (guess: number, canWin: boolean) => number {
  const { table, weights, estimates } = puzzle;
  const { codes } = table;
  const columns = columnsOf(table, words, weights);
  const weight = weightOf(puzzle, words);
  return (guess, canWin) => {
    weighReplies(table, columns, guess, totals);
    let estimate = weight * surchargeOn(puzzle, guess);
    if (canWin) {
      const own = weights[guess]!;
      totals[fullMarksOf(table, guess)]! -= own;
      // The estimates treat a word of weight w as w words. That excess is the same for every guess only
      // if the winner's share of it is kept.
      estimate += estimates[own]! - own * GUESS;
    }
    for (let index = 0; index < codes.length; index++) {
      estimate += estimates[totals[codes[index]!]!]!;
      totals[codes[index]!] = 0;
    }
    return estimate;
  };
}

/** The `count` guesses, of `guesses` in ascending order, that promise to find `words` soonest. */
export function rank(puzzle: Puzzle, words: Words, guesses: Words, count: number): Ranked[] {
  const estimateOf = estimator(puzzle, words);
  const best: Ranked[] = [];
  let bar = Infinity;
  let next = 0;
  for (const guess of guesses) {
    while (next < words.length - 1 && words[next]! < guess) next++;
    const estimate = estimateOf(guess, words[next] === guess);
    if (estimate >= bar) continue;
    admit(best, { guess, estimate }, count);
    if (best.length === count) bar = best[count - 1]!.estimate;
  }
  return best;
}

/** The work of a ranking, in reply groups weighed. */
export const workToRank = ({ table }: Puzzle, words: Words, guessCount: number): number =>
  (blocksFor(words) + 1) * (guessCount * table.codes.length + table.featureIds.size);
