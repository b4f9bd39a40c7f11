import { lettering, MAX_BANK_LENGTH, type Lettering, type Lexicon, type Reply, type Rules } from "../rules";

/** Indexes into a lexicon's words. A set of candidates is always in ascending order. */
export type Words = readonly number[];

/**
 * Each word as a row of numbered features: one for each letter ("a second s"), and then, where the rules
 * tell of places, one for each place ("an s at the end"). A reply counts the features that two rows share.
 */
export interface Table {
  readonly length: number;
  /** Features in a row. */
  readonly stride: number;
  readonly rows: Int32Array;
  readonly lettersOf: Lettering["lettersOf"];
  readonly letterIds: ReadonlyMap<string, number>;
  /** They count from 1, after `BLANK`. */
  readonly featureIds: ReadonlyMap<number, number>;
  readonly everyWord: Words;
  /** The codes of the replies that the rules allow. */
  readonly codes: readonly number[];
}

/** A reply's code is its jots, plus this for each letter in the right place. */
export const PLACE_WORTH = MAX_BANK_LENGTH + 1;
export const CODE_COUNT = PLACE_WORTH ** 2;

/** Fills the row of a word that is shorter than the table's length, as in a word bank. It matches nothing. */
export const BLANK = 0;

export const codeOf = ({ jots, placed = 0 }: Omit<Reply, "correct">): number => jots + placed * PLACE_WORTH;

/** Tells each feature of some letters, with its column in their row. A letter that the table lacks has none. */
export function forEachFeature(
  letters: readonly string[],
  { length, stride, letterIds }: Pick<Table, "length" | "stride" | "letterIds">,
  tell: (feature: number, column: number) => void,
): void {
  const copies: number[] = [];
  letters.forEach((letter, place) => {
    const id = letterIds.get(letter);
    if (id === undefined) return;
    const first = id * 2 * MAX_BANK_LENGTH;
    let copy = first;
    while (copies.includes(copy)) copy++;
    copies.push(copy);
    tell(copy, place);
    if (stride > length) tell(first + MAX_BANK_LENGTH + place, length + place);
  });
}

function possibleCodes(length: number, withPlaces: boolean): number[] {
  const upTo = (most: number) => Array.from({ length: most + 1 }, (_, count) => count);
  return upTo(length).flatMap((jots) =>
    upTo(withPlaces ? jots : 0).map((placed) => codeOf({ jots, placed })),
  );
}

function buildTable({ words, length, spelling }: Lexicon, withPlaces: boolean): Table {
  const stride = withPlaces ? 2 * length : length;
  const rows = new Int32Array(words.length * stride);
  const featureIds = new Map<number, number>();
  const { lettersOf, alphabetOf } = lettering(spelling);
  const letterIds = new Map([...alphabetOf(words)].map((letter, id) => [letter, id]));
  words.forEach((word, index) =>
    forEachFeature(lettersOf(word), { length, stride, letterIds }, (feature, column) => {
      if (!featureIds.has(feature)) featureIds.set(feature, featureIds.size + 1);
      rows[index * stride + column] = featureIds.get(feature)!;
    }),
  );
  const everyWord = words.map((_, index) => index);
  return {
    length,
    stride,
    rows,
    lettersOf,
    letterIds,
    featureIds,
    everyWord,
    codes: possibleCodes(length, withPlaces),
  };
}

const tables = { jots: new WeakMap<Lexicon, Table>(), placed: new WeakMap<Lexicon, Table>() };

export function tableOf(lexicon: Lexicon, { feedback }: Pick<Rules, "feedback">): Table {
  const table = tables[feedback].get(lexicon) ?? buildTable(lexicon, feedback === "placed");
  tables[feedback].set(lexicon, table);
  return table;
}

/** The code of the reply that a word gives to itself. */
export function fullMarksOf({ rows, length, stride }: Table, word: number): number {
  let letters = length;
  while (rows[word * stride + letters - 1] === BLANK) letters--;
  return stride > length ? letters * (1 + PLACE_WORTH) : letters;
}
