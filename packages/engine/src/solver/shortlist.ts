import type { Puzzle } from "./puzzle";
import type { Random } from "./random";
import { rank, workToRank, type Ranked } from "./rank";
import type { Words } from "./table";
import { BLOCK } from "./columns";

/** The most work to spend on ranking every word. */
const RANKING_WORK = 8e6;
const SMALLEST_SAMPLE = 256;
const FINALISTS = 200;

/** One word from each of `count` equal stretches, so that every degree of familiarity has its share. */
function sample(words: Words, count: number, random: Random): Words {
  if (words.length <= count) return words;
  const edge = (stretch: number) => Math.floor((stretch * words.length) / count);
  return Array.from({ length: count }, (_, stretch) => {
    const start = edge(stretch);
    return words[start + Math.floor(random() * (edge(stretch + 1) - start))]!;
  });
}

/** Both lists' words, once each and in ascending order. */
export function union(first: Words, second: Words): Words {
  const words: number[] = [];
  let next = 0;
  for (const word of first) {
    for (; next < second.length && second[next]! <= word; next++)
      if (second[next] !== word) words.push(second[next]!);
    words.push(word);
  }
  return words.concat(second.slice(next));
}

export const guessesIn = (ranked: readonly Ranked[]): Words =>
  ranked.map(({ guess }) => guess).sort((a, b) => a - b);

/** As many of the candidates as there is work to rank `guesses` against. */
function judgesOf(puzzle: Puzzle, words: Words, guesses: Words, random: Random): Words {
  const affordable = Math.floor((words.length * RANKING_WORK) / workToRank(puzzle, words, guesses.length));
  return sample(words, Math.max(affordable, SMALLEST_SAMPLE), random);
}

/** Every word, unless even the smallest sample is too much to rank them all against. */
function guessesToRank({ table }: Puzzle, words: Words, random: Random): Words {
  const affordable = Math.floor(RANKING_WORK / (table.codes.length * (SMALLEST_SAMPLE / BLOCK + 1)));
  return union(sample(table.everyWord, affordable, random), sample(words, SMALLEST_SAMPLE, random));
}

/** The best guesses in the lexicon. Where ranking them all costs too much, a sample picks the finalists. */
export function shortlist(puzzle: Puzzle, words: Words, count: number, random: Random): Ranked[] {
  const guesses = guessesToRank(puzzle, words, random);
  const judges = judgesOf(puzzle, words, guesses, random);
  if (judges === words) return rank(puzzle, words, guesses, count);
  const finalists = guessesIn(rank(puzzle, judges, guesses, Math.max(count, FINALISTS)));
  return rank(puzzle, judgesOf(puzzle, words, finalists, random), finalists, count);
}
