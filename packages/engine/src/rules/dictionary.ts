import { normalise, withoutMarks, type Spelling } from "./word";

/** Words of every length, in groups that do not overlap. All of them are accepted as guesses. */
export interface Dictionary {
  readonly spelling: Spelling;
  /** What the computer may hide. */
  readonly secrets: readonly string[];
  /** Known to many, but poor secrets: plurals and less usual words. */
  readonly familiar: readonly string[];
  readonly rare: readonly string[];
  /** Never hidden, guessed or shown by the computer. */
  readonly guessOnly: readonly string[];
  /** How `guessOnly` is spelt, when it comes from another dictionary. */
  readonly guessSpelling?: Spelling;
}

/** A supplied list is played whole: any of its words may be the secret. */
export function listDictionary(words: readonly string[], spelling: Spelling): Dictionary {
  return { spelling, secrets: words, familiar: [], rare: [], guessOnly: [] };
}

/** Also accepts another dictionary's words as guesses, but for those that are its own with the accents left off. */
export function withGuessesFrom(own: Dictionary, other: Dictionary): Dictionary {
  const wordsOf = ({ secrets, familiar, rare, guessOnly }: Dictionary) =>
    secrets.concat(familiar, rare, guessOnly);
  const known = new Set(wordsOf(own).flatMap((word) => [word, withoutMarks(word, own.spelling)]));
  const added = new Set(
    wordsOf(other)
      .map((word) => normalise(word, own.spelling))
      .filter((word) => !known.has(word)),
  );
  return { ...own, guessOnly: own.guessOnly.concat([...added]), guessSpelling: other.spelling };
}
