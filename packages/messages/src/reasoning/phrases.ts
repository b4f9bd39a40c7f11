// The names of words and letters, and the clauses that say which letters are in.
import { readCopy, setApart, type Copy, type Facts, type Row, type Spelling } from "@jotto/engine";
import type { Translator } from "../index";

export const isFirst = (copy: Copy): boolean => readCopy(copy).nth === 1;

/** With S out, a second S goes without saying. */
export const worthSaying = (outside: readonly Copy[]): Copy[] => {
  const copies = outside.map(readCopy);
  return outside.filter((_, at) => {
    const { letter, nth } = copies[at]!;
    return !copies.some((other) => other.letter === letter && other.nth < nth);
  });
};

/** Each letter in order, with how many of these copies are its, and whether its first is among them. */
function tally(copies: readonly Copy[]) {
  const read = copies.toSorted().map(readCopy);
  return [...new Set(read.map(({ letter }) => letter))].map((letter) => {
    const own = read.filter((copy) => copy.letter === letter);
    return { letter, count: own.length, hasFirst: own.some(({ nth }) => nth === 1) };
  });
}

/** Sentences are in the reader's language. The words' own language decides capitals: i becomes İ in Turkish. */
export class Phrases {
  readonly t: Translator;
  readonly #locale: string;

  constructor(t: Translator, { locale }: Spelling) {
    this.t = t;
    this.#locale = locale;
  }

  /** A letter whose capital is two letters, such as ß, stays as it is. */
  readonly capitals = (word: string): string =>
    setApart(
      word.replace(/\p{Ll}/gu, (letter) => {
        const capital = this.#locale === "en" ? letter.toUpperCase() : letter.toLocaleUpperCase(this.#locale);
        return capital.length === letter.length ? capital : letter;
      }),
    );

  /** A row, as the parameters of a message. */
  readonly row = ({ word, jots }: Row) => ({ word: this.capitals(word), jots });

  /** The same for two rows that are compared. */
  readonly pair = (higher: Row, lower: Row) => ({
    high: this.capitals(higher.word),
    highJots: higher.jots,
    low: this.capitals(lower.word),
    lowJots: lower.jots,
  });

  /** "GHOST 2 and TRAIN 1". */
  scores(rows: readonly Row[]): string {
    const { t } = this;
    return t.format.list(
      rows.map((row) =>
        row.placed === undefined || row.jots === 0
          ? t("reasoning.score", this.row(row))
          : t("reasoning.scoreWithPlaced", { ...this.row(row), placed: row.placed }),
      ),
    );
  }

  /** "S", or "second S". */
  readonly copy = (copy: Copy): string => {
    const { letter, nth } = readCopy(copy);
    const name = this.capitals(letter);
    return nth === 1 ? name : this.t("reasoning.letter.nth", { nth, letter: name });
  };

  /**
   * "A, G and two S’s". A later copy without its first is "another S", and a letter alone may take an article.
   * The list of letters found can open its sentence, and then needs "Two".
   */
  letters(copies: readonly Copy[], { areFound = false } = {}): string {
    const { t } = this;
    const names = tally(copies).map(({ letter: small, count, hasFirst }, at) => {
      const letter = this.capitals(small);
      if (!hasFirst)
        return count === 1
          ? t("reasoning.letter.another", { letter })
          : t("reasoning.letter.severalMore", { letter, count });
      if (count === 1) return copies.length === 1 ? t("reasoning.letter.alone", { letter }) : letter;
      return areFound && at === 0
        ? t("reasoning.letter.severalOpeningFound", { letter, count })
        : t("reasoning.letter.several", { letter, count });
    });
    return t.format.list(names);
  }

  /** "B and C are out, and there is no second S". It always follows a word such as "so", so German puts its verb first. */
  fact({ inside, outside }: Facts): string {
    const { t } = this;
    const lacked = worthSaying(outside);
    const out = lacked.filter(isFirst);
    const repeats = lacked.filter((copy) => !isFirst(copy));
    const counted = (copies: readonly Copy[]) => ({ letters: this.letters(copies), count: copies.length });
    const clauses: string[] = [];
    if (inside.length > 0)
      clauses.push(
        t(inside.every(isFirst) ? "reasoning.fact.in" : "reasoning.fact.inWithRepeats", counted(inside)),
      );
    if (out.length > 0) clauses.push(t("reasoning.fact.out", counted(out)));
    if (repeats.length > 0) clauses.push(this.#noRepeats(repeats));
    const hasLists = tally(inside).length > 1 || out.length > 1;
    return clauses.reduce((first, second) =>
      t(hasLists ? "reasoning.fact.bothWithLists" : "reasoning.fact.both", { first, second }),
    );
  }

  /** The last is apart, since some languages need "nor" before it. */
  #noRepeats(repeats: readonly Copy[]): string {
    const others = repeats.map(this.copy);
    const last = others.pop()!;
    return others.length === 0
      ? this.t("reasoning.fact.noRepeat", { copy: last })
      : this.t("reasoning.fact.noRepeats", { others: others.join(", "), last });
  }
}
