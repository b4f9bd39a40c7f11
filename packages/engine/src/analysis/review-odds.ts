import type { Puzzle } from "../solver/puzzle";
import { score, type Mask } from "../solver/score";
import { CODE_COUNT, type Words } from "../solver/table";

/** A guess, ready to score. Its index is -1 when it is not one of the lexicon's words. */
export interface Probe {
  readonly index: number;
  readonly mask: Mask;
}

/** How far there is to go with this many words left. Each halving is worth about one, and a win is zero. */
export const doubtOf = (wordsLeft: number): number => Math.log2(1 + wordsLeft);
export const wordsFor = (doubt: number): number => 2 ** doubt - 1;

/** At most `count` words at even steps, so that every degree of familiarity has its share. */
export function spread(words: Words, count: number): Words {
  if (words.length <= count) return words;
  return Array.from({ length: count }, (_, step) => words[Math.floor((step * words.length) / count)]!);
}

/** Gives the doubt that a guess leaves on average, judged by at most `most` of the words left. */
export function judgeBy({ table, weights }: Puzzle, left: Words, most: number): (probe: Probe) => number {
  const judges = spread(left, most);
  const scale = left.length / judges.length;
  const total = judges.reduce((sum, word) => sum + weights[word]!, 0);
  const [counts, chances] = [new Int32Array(CODE_COUNT), new Int32Array(CODE_COUNT)];
  return ({ index, mask }) => {
    for (const word of judges) {
      if (word === index) continue;
      const code = score(table, mask, word);
      counts[code]!++;
      chances[code]! += weights[word]!;
    }
    let doubt = 0;
    for (const code of table.codes) {
      if (counts[code]) doubt += chances[code]! * doubtOf(counts[code] * scale);
      counts[code] = chances[code] = 0;
    }
    return doubt / total;
  };
}
