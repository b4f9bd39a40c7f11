// The words that puzzles and lessons are made of.
import { hasRepeats, lettersOf, replyTo, STANDARD_RULES, type Lexicon, type Turn } from "../rules";

export const bagOf = (word: string) => lettersOf(word).sort().join("");

interface Stock {
  readonly secrets: readonly string[];
  /** The secrets with no repeated letter. */
  readonly words: readonly string[];
  /** The familiar words that have each bag of letters. */
  readonly anagrams: ReadonlyMap<string, readonly string[]>;
  /** For each of `words`, how many familiar words have its letters. */
  readonly anagramCounts: readonly number[];
}

const stocks = new WeakMap<Lexicon, Stock>();

export function stockOf(lexicon: Lexicon): Stock {
  const kept = stocks.get(lexicon);
  if (kept) return kept;
  const anagrams = new Map<string, string[]>();
  for (const word of lexicon.words.slice(0, lexicon.familiarCount))
    anagrams.set(bagOf(word), [...(anagrams.get(bagOf(word)) ?? []), word]);
  const secrets = lexicon.words.slice(0, lexicon.secretCount);
  const words = secrets.filter((word) => !hasRepeats(word));
  const anagramCounts = words.map((word) => anagrams.get(bagOf(word))!.length);
  const stock = { secrets, words, anagrams, anagramCounts };
  stocks.set(lexicon, stock);
  return stock;
}

export const clueOf = (word: string, secret: string): Turn => ({
  word,
  ...replyTo(word, secret, STANDARD_RULES),
});

/** How many of a word's letters another lacks. */
export const lettersApart = (word: string, other: string): number =>
  lettersOf(word).filter((letter) => !other.includes(letter)).length;
