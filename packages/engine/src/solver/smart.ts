import type { Lexicon, Rules } from "../rules";
import { bestGuesses } from "./best-guesses";
import { bookGuess } from "./book";
import { candidateIndexes, type Position } from "./candidates";
import { LIMITS, type Effort } from "./effort";
import { puzzleOf, type Puzzle } from "./puzzle";
import { pick, seededRandom } from "./random";
import { Recent } from "./recent";
import { tableOf, type Table, type Words } from "./table";

interface Memory {
  readonly puzzle: Puzzle;
  /** The best guesses by position. They owe nothing to a seed, so all games share them. */
  readonly searched: Recent<Words>;
}

const REMEMBERED = 4096;
const SAMPLING_SEED = 0;

const memories = new WeakMap<Table, Memory>();

function memoryOf(lexicon: Lexicon, rules: Rules): Memory {
  const table = tableOf(lexicon, rules);
  const memory = memories.get(table) ?? {
    puzzle: puzzleOf(lexicon, rules),
    searched: new Recent(REMEMBERED),
  };
  memories.set(table, memory);
  return memory;
}

/** Builds the tables that a search needs, so that the first move out of the book need not. */
export const prepareSearch = (lexicon: Lexicon, rules: Rules): void => void memoryOf(lexicon, rules);

export function smartGuess(
  lexicon: Lexicon,
  position: Position,
  seed: number,
  effort: Effort,
): string | null {
  const { rules, turns } = position;
  if (turns.some((turn) => turn.correct)) return null;
  const planned = effort === "live" && bookGuess(lexicon, position, seed);
  if (planned) return planned;
  const { puzzle, searched } = memoryOf(lexicon, rules);
  const key = [effort, ...turns.map((turn) => `${turn.word} ${turn.jots} ${turn.placed}`)].join();
  const best = searched.get(key, () => {
    const words = candidateIndexes(lexicon, position);
    return bestGuesses(puzzle, words, turns.length, LIMITS[effort], seededRandom(SAMPLING_SEED, turns));
  });
  const guess = pick(best, seededRandom(seed, turns));
  return guess === null ? null : lexicon.words[guess]!;
}
