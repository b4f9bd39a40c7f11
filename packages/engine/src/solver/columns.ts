// The inner loop. A candidate is one bit of an integer, so a guess is scored against 32 at once.
import { BLANK, PLACE_WORTH, type Table, type Words } from "./table";

export const BLOCK = 32;
/** Four bytes to a block, each with 256 values. */
const SCALE_SIZE = 4 * 256;

/** A set of candidates, in blocks of 32. */
export interface Columns {
  readonly blocks: number;
  /** At feature × blocks + block: a mask of the candidates that have the feature. */
  readonly having: Int32Array;
  /** For each byte of each block's masks: the total weight of the candidates that it names. */
  readonly scales: Int32Array;
}

export const blocksFor = (words: Words): number => Math.ceil(words.length / BLOCK);

export function columnsOf({ rows, stride, featureIds }: Table, words: Words, weights: Uint8Array): Columns {
  const blocks = blocksFor(words);
  const having = new Int32Array((featureIds.size + 1) * blocks);
  const scales = new Int32Array(SCALE_SIZE * blocks);
  words.forEach((word, index) => {
    for (let at = word * stride; at < (word + 1) * stride; at++)
      having[rows[at]! * blocks + (index >> 5)]! |= 1 << (index % BLOCK);
  });
  having.fill(0, BLANK * blocks, (BLANK + 1) * blocks);
  // Bits past the last candidate weigh nothing, so no mask needs trimming.
  for (let index = 0; index < blocks * BLOCK; index++) {
    const byte = (index >> 3) * 256;
    const bit = 1 << (index % 8);
    const weight = index < words.length ? weights[words[index]!]! : 0;
    for (let lower = 0; lower < bit; lower++) scales[byte + bit + lower] = scales[byte + lower]! + weight;
  }
  return { blocks, having, scales };
}

const weigh = (scales: Int32Array, at: number, mask: number) =>
  scales[at + (mask & 255)]! +
  scales[at + 256 + ((mask >>> 8) & 255)]! +
  scales[at + 512 + ((mask >>> 16) & 255)]! +
  scales[at + 768 + (mask >>> 24)]!;

/** Fills `exactly[k]` with the block's candidates that have just k of the `length` features at `start`. */
function countShared(table: Table, columns: Columns, start: number, block: number, exactly: Int32Array) {
  const { rows, length } = table;
  const { having, blocks } = columns;
  // 32 counters side by side: each variable holds one binary digit of them all.
  let ones = 0;
  let twos = 0;
  let fours = 0;
  let eights = 0;
  for (let at = start; at < start + length; at++) {
    const mask = having[rows[at]! * blocks + block]!;
    const carry = ones & mask;
    ones ^= mask;
    eights |= fours & twos & carry;
    fours ^= twos & carry;
    twos ^= carry;
  }
  exactly[0] = ~(fours | twos | ones);
  exactly[1] = ~fours & ~twos & ones;
  exactly[2] = ~fours & twos & ~ones;
  exactly[3] = ~fours & twos & ones;
  exactly[4] = fours & ~twos & ~ones;
  exactly[5] = fours & ~twos & ones;
  exactly[6] = fours & twos & ~ones;
  exactly[7] = fours & twos & ones;
  for (let count = 8; count <= length; count++) {
    exactly[count] = exactly[count - 8]! & eights;
    exactly[count - 8]! &= ~eights;
  }
}

const byJots = new Int32Array(PLACE_WORTH);
const byPlaced = new Int32Array(PLACE_WORTH);

/** Adds to `totals[code]` the weight of the candidates that give that reply to the guess. */
export function weighReplies(table: Table, columns: Columns, guess: number, totals: Int32Array): void {
  const { length, stride } = table;
  const { blocks, scales } = columns;
  for (let block = 0; block < blocks; block++) {
    const at = block * SCALE_SIZE;
    countShared(table, columns, guess * stride, block, byJots);
    if (stride === length) {
      for (let jots = 0; jots <= length; jots++) totals[jots]! += weigh(scales, at, byJots[jots]!);
      continue;
    }
    countShared(table, columns, guess * stride + length, block, byPlaced);
    for (let placed = 0; placed <= length; placed++) {
      for (let jots = placed; jots <= length; jots++)
        totals[jots + placed * PLACE_WORTH]! += weigh(scales, at, byJots[jots]! & byPlaced[placed]!);
    }
  }
}
