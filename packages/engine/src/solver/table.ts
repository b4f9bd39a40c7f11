import { lettersOf, MAX_LENGTH, type Lexicon, type Reply, type Rules } from "../rules";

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
  readonly featureIds: ReadonlyMap<number, number>;
  readonly everyWord: Words;
  /** The codes of the replies that the rules allow. */
  readonly codes: readonly number[];
}

/** A reply's code is its jots, plus this for each letter in the right place. */
export const PLACE_WORTH = MAX_LENGTH + 1;
export const CODE_COUNT = PLACE_WORTH ** 2;

export const codeOf = ({ jots, placed = 0 }: Omit<Reply, "correct">): number => jots + placed * PLACE_WORTH;

export function featuresOf(word: string, withPlaces: boolean): number[] {
  const letters = lettersOf(word).map((letter) => letter.codePointAt(0)! * 2 * MAX_LENGTH);
  const features: number[] = [];
  for (let feature of letters) {
    while (features.includes(feature)) feature++;
    features.push(feature);
  }
  if (withPlaces) features.push(...letters.map((letter, place) => letter + MAX_LENGTH + place));
  return features;
}

function possibleCodes(length: number, withPlaces: boolean): number[] {
  const upTo = (most: number) => Array.from({ length: most + 1 }, (_, count) => count);
  return upTo(length).flatMap((jots) =>
    upTo(withPlaces ? jots : 0).map((placed) => codeOf({ jots, placed })),
  );
}

function buildTable({ words, length }: Lexicon, withPlaces: boolean): Table {
  const stride = withPlaces ? 2 * length : length;
  const rows = new Int32Array(words.length * stride);
  const featureIds = new Map<number, number>();
  let next = 0;
  for (const word of words) {
    for (const feature of featuresOf(word, withPlaces)) {
      if (!featureIds.has(feature)) featureIds.set(feature, featureIds.size);
      rows[next++] = featureIds.get(feature)!;
    }
  }
  const everyWord = words.map((_, index) => index);
  return { length, stride, rows, featureIds, everyWord, codes: possibleCodes(length, withPlaces) };
}

const tables = { jots: new WeakMap<Lexicon, Table>(), placed: new WeakMap<Lexicon, Table>() };

export function tableOf(lexicon: Lexicon, { feedback }: Pick<Rules, "feedback">): Table {
  const table = tables[feedback].get(lexicon) ?? buildTable(lexicon, feedback === "placed");
  tables[feedback].set(lexicon, table);
  return table;
}
