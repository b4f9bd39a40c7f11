import { score, type Mask } from "../solver/score";
import { CODE_COUNT, type Table, type Words } from "../solver/table";

/** A guess, ready to score. Its index is -1 when it is not one of the lexicon's words. */
export interface Probe {
  readonly index: number;
  readonly mask: Mask;
}

/** What a guess can expect, when each word left is as likely as any other. */
export interface Outlook {
  /** The doubt that it leaves on average. */
  readonly doubt: number;
  /** Of that doubt, from one reply to another. */
  readonly variance: number;
  /** The words left on average when it does not win. At least 1, unless it is sure to win. */
  readonly usual: number;
  readonly winChance: number;
}

/** How far there is to go with this many words left. Each halving is worth about one, and a win is zero. */
export const doubtOf = (wordsLeft: number): number => Math.log2(1 + wordsLeft);

/** At most `count` words at even steps, so that every degree of familiarity has its share. */
export function spread(words: Words, count: number): Words {
  if (words.length <= count) return words;
  return Array.from({ length: count }, (_, step) => words[Math.floor((step * words.length) / count)]!);
}

/** Gives a guess's outlook, judged by at most `most` of the words left. */
export function judgeBy(table: Table, left: Words, most: number): (probe: Probe) => Outlook {
  const judges = spread(left, most);
  const scale = left.length / judges.length;
  const counts = new Int32Array(CODE_COUNT);
  return ({ index, mask }) => {
    for (const word of judges) if (word !== index) counts[score(table, mask, word)]!++;
    let misses = 0;
    let doubt = 0;
    let squares = 0;
    let words = 0;
    for (const code of table.codes) {
      const count = counts[code]!;
      if (count === 0) continue;
      misses += count;
      const doubtLeft = doubtOf(count * scale);
      doubt += count * doubtLeft;
      squares += count * doubtLeft ** 2;
      words += count * count * scale;
      counts[code] = 0;
    }
    return {
      doubt: doubt / judges.length,
      variance: Math.max(0, squares / judges.length - (doubt / judges.length) ** 2),
      usual: misses > 0 ? words / misses : 0,
      winChance: (judges.length - misses) / judges.length,
    };
  };
}
