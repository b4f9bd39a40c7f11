// Clues are added until they settle the word, and then any that the level can do without are taken away.
import { DIFFICULTIES, hasRepeats, lengthOf, lettersOf, replyTo, STANDARD_RULES } from "../rules";
import type { Difficulty, Lexicon, Turn } from "../rules";
import { pick, seededRandom, type Random } from "../solver/random";
import { solveAt } from "./puzzle-steps";

export const PUZZLE_TRIES = 3;

const MOST_CLUES = 7;
/** How many words compete for each place among the clues. */
const RIVALS = 24;
const MOST_ATTEMPTS = 5000;

export interface Puzzle {
  readonly secret: string;
  readonly clues: Turn[];
}

export interface PuzzleRequest {
  readonly level: Difficulty;
  readonly seed: number;
  /** Answers to leave out. */
  readonly except?: readonly string[];
}

const bagOf = (word: string) => lettersOf(word).sort().join("");

const stocks = new WeakMap<Lexicon, { words: string[]; answers: string[] }>();

/** Common words with no repeated letter. An answer has so few familiar anagrams that the tries cover them all. */
function stockOf(lexicon: Lexicon) {
  const kept = stocks.get(lexicon);
  if (kept) return kept;
  const anagrams = new Map<string, number>();
  for (const bag of lexicon.words.slice(0, lexicon.familiarCount).map(bagOf))
    anagrams.set(bag, (anagrams.get(bag) ?? 0) + 1);
  const words = lexicon.words.slice(0, lexicon.secretCount).filter((word) => !hasRepeats(word));
  const stock = { words, answers: words.filter((word) => anagrams.get(bagOf(word))! <= PUZZLE_TRIES) };
  stocks.set(lexicon, stock);
  return stock;
}

const clueOf = (word: string, secret: string): Turn => ({ word, ...replyTo(word, secret, STANDARD_RULES) });

/** Two words a letter apart, whose scores differ. Words drawn at random are seldom worth comparing. */
function pairToCompare(secret: string, words: readonly string[], random: Random): Turn[] {
  const first = clueOf(pick(words, random)!, secret);
  const isNear = (word: string) =>
    lettersOf(first.word).filter((letter) => !word.includes(letter)).length === 1;
  const partners = words.filter(isNear).map((word) => clueOf(word, secret));
  const second = pick(
    partners.filter(({ jots }) => jots === first.jots + 1 && jots < lengthOf(secret)),
    random,
  );
  return second && first.jots > 0 ? [first, second] : [];
}

/** Each clue is the rival that gets furthest. Supposing is too slow to try on them all, so hard gets by on medium's steps. */
function enoughClues(secret: string, level: Difficulty, words: readonly string[], random: Random) {
  const [steps, length] = [level === "easy" ? level : "medium", lengthOf(secret)] as const;
  const clues = level === "easy" ? [] : pairToCompare(secret, words, random);
  while (clues.length < MOST_CLUES) {
    const [best] = Array.from({ length: RIVALS }, () => pick(words, random)!)
      .map((word) => clueOf(word, secret))
      .filter(({ jots }) => jots < length)
      .map((clue) => ({ clue, ...solveAt(steps, [...clues, clue], length) }))
      .sort((a, b) => b.marked + b.found - (a.marked + a.found));
    if (!best) return null;
    clues.push(best.clue);
    if (best.solved) return clues;
  }
  return null;
}

/** Drops every clue that this level can do without. */
const pared = (clues: Turn[], level: Difficulty, length: number) =>
  clues.reduce((kept, clue) => {
    const rest = kept.filter((other) => other !== clue);
    return solveAt(level, rest, length).solved ? rest : kept;
  }, clues);

/** Clues that settle every letter by this level's steps, and not by those of the level below. Null if the words are too few. */
export function makePuzzle(lexicon: Lexicon, { level, seed, except = [] }: PuzzleRequest): Puzzle | null {
  const { words, answers } = stockOf(lexicon);
  const fresh = answers.filter((word) => !except.includes(word));
  const easier = DIFFICULTIES[DIFFICULTIES.indexOf(level) - 1];
  const random = seededRandom(seed);
  for (let attempt = 0; attempt < MOST_ATTEMPTS && fresh.length > 0; attempt++) {
    const secret = pick(fresh, random)!;
    const enough = enoughClues(secret, level, words, random);
    const clues = enough && pared(enough, level, lexicon.length);
    if (!clues || (easier && solveAt(easier, clues, lexicon.length).solved)) continue;
    // In the order that they were chosen, the rows would show the way through. The order can also change a step.
    clues.sort((a, b) => a.word.localeCompare(b.word));
    if (solveAt(level, clues, lexicon.length).solved) return { secret, clues };
  }
  return null;
}
