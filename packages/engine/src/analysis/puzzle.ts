// Clues are added until they settle the word, and then any that the level can do without are taken away.
import { DIFFICULTIES, lengthOf } from "../rules";
import type { Difficulty, Lexicon, Turn } from "../rules";
import { pick, seededRandom, type Random } from "../solver/random";
import { levelNear, ratePuzzle } from "./puzzle-rating";
import { solveAt } from "./puzzle-steps";
import { clueOf, lettersApart, stockOf } from "./stock";

export const PUZZLE_TRIES = 3;

const MOST_CLUES = 7;
/** How many words compete for each place among the clues. */
const RIVALS = 24;
const MOST_ATTEMPTS = 5000;
const NEAR_ENOUGH = 75;
/** In looking for a puzzle near a rating. Easy ones are the quickest to make. */
const MOST_COMPARED = { easy: 30, medium: 10, hard: 6 };

export interface Puzzle {
  readonly secret: string;
  readonly clues: Turn[];
  readonly level: Difficulty;
}

interface Draw {
  readonly seed: number;
  /** Answers to leave out. */
  readonly except?: readonly string[];
}

export type PuzzleRequest = Draw & ({ readonly level: Difficulty } | { readonly rating: number });

/** Two words a letter apart, whose scores differ. Words drawn at random are seldom worth comparing. */
function pairToCompare(secret: string, words: readonly string[], random: Random): Turn[] {
  const first = clueOf(pick(words, random)!, secret);
  const partners = words
    .filter((word) => lettersApart(first.word, word) === 1)
    .map((word) => clueOf(word, secret));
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

/** Clues that settle every letter by this level's steps, and not by those of the level below. */
function puzzleAt(lexicon: Lexicon, level: Difficulty, { seed, except = [] }: Draw): Puzzle | null {
  const { words, anagramCounts } = stockOf(lexicon);
  // An answer has so few familiar anagrams that the tries cover them all.
  const fresh = words.filter((word, at) => anagramCounts[at]! <= PUZZLE_TRIES && !except.includes(word));
  const easier = DIFFICULTIES[DIFFICULTIES.indexOf(level) - 1];
  const random = seededRandom(seed);
  for (let attempt = 0; attempt < MOST_ATTEMPTS && fresh.length > 0; attempt++) {
    const secret = pick(fresh, random)!;
    const enough = enoughClues(secret, level, words, random);
    const clues = enough && pared(enough, level, lexicon.length);
    if (!clues || (easier && solveAt(easier, clues, lexicon.length).solved)) continue;
    // In the order that they were chosen, the rows would show the way through. The order can also change a step.
    clues.sort((a, b) => a.word.localeCompare(b.word));
    if (solveAt(level, clues, lexicon.length).solved) return { secret, clues, level };
  }
  return null;
}

/** The nearest of a few. */
function puzzleNear(lexicon: Lexicon, rating: number, { seed, except }: Draw): Puzzle | null {
  const level = levelNear(rating);
  let nearest: Puzzle | null = null;
  let leastGap = Infinity;
  for (let compared = 0; compared < MOST_COMPARED[level] && leastGap > NEAR_ENOUGH; compared++) {
    const puzzle = puzzleAt(lexicon, level, { except, seed: seed + compared });
    if (!puzzle) break;
    const gap = Math.abs(ratePuzzle(puzzle.clues) - rating);
    if (gap < leastGap) nearest = puzzle;
    leastGap = Math.min(leastGap, gap);
  }
  return nearest;
}

/** Null if the words are too few. */
export const makePuzzle = (lexicon: Lexicon, request: PuzzleRequest): Puzzle | null =>
  "level" in request
    ? puzzleAt(lexicon, request.level, request)
    : puzzleNear(lexicon, request.rating, request);
