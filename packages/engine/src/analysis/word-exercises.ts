// Positions about whole words: putting five letters in order, and choosing a guess that tells some words apart.
import { lettersOf, type Lexicon } from "../rules";
import { pick, type Random } from "../solver/random";
import { bagOf, clueOf, stockOf } from "./stock";

/** The words to tell apart begin alike, so that the eye can go to where they differ. */
const SHARED_START = 3;
const WORDS_TO_SPLIT = 3;

/** A word that scored 5, and the only other word with its letters. Null where the word drawn has none, or more. */
export function tryAnagramExercise(lexicon: Lexicon, random: Random) {
  const { words, anagrams } = stockOf(lexicon);
  const secret = pick(words, random)!;
  const bag = bagOf(secret);
  const [other] = anagrams.get(bag)!.filter((word) => word !== secret);
  if (!other) return null;
  const sameLetters = lexicon.words.filter((word) =>
    lettersOf(secret).every((letter) => word.includes(letter)),
  );
  return sameLetters.length === 2 ? { turn: clueOf(other, secret), secret } : null;
}

/** Three words, and three guesses: one gives each word a score of its own, one gives two scores, and one gives one. */
export function trySplitExercise(lexicon: Lexicon, random: Random) {
  const stock = stockOf(lexicon).words;
  const start = pick(stock, random)!.slice(0, SHARED_START);
  const alike = stock.filter((word) => word.startsWith(start));
  const words = [...new Set(Array.from({ length: WORDS_TO_SPLIT }, () => pick(alike, random)!))].sort();
  if (words.length < WORDS_TO_SPLIT) return null;

  const rivals = stock
    .filter((word) => !word.startsWith(start))
    .map((word) => ({ word, scores: words.map((secret) => clueOf(word, secret).jots) }));
  const guesses = words.flatMap(
    (_, at) =>
      pick(
        rivals.filter(({ scores }) => new Set(scores).size === at + 1),
        random,
      ) ?? [],
  );
  if (guesses.length < WORDS_TO_SPLIT) return null;
  return { words, best: guesses.at(-1)!.word, guesses: guesses.sort((a, b) => a.word.localeCompare(b.word)) };
}
