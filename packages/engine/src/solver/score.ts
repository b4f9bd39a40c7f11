import { BLANK, forEachFeature, PLACE_WORTH, type Table } from "./table";

/** What each feature adds to the reply's code, for one guess: nothing, unless the guess has it. */
export type Mask = Uint8Array;

const worthOf = ({ length }: Table, column: number) => (column < length ? 1 : PLACE_WORTH);

export const emptyMask = (table: Table): Mask => new Uint8Array(table.featureIds.size + 1);

/** The guess need not be in the table: a feature that no word has can match nothing. */
export function maskOfText(table: Table, guess: string): Mask {
  const mask = emptyMask(table);
  forEachFeature(table.lettersOf(guess), table, (feature, column) => {
    const id = table.featureIds.get(feature);
    if (id !== undefined) mask[id] = worthOf(table, column);
  });
  return mask;
}

/** Overwrites `mask`, since a search makes too many to allocate each. */
export function setMask(table: Table, mask: Mask, guess: number): Mask {
  mask.fill(0);
  for (let column = 0; column < table.stride; column++)
    mask[table.rows[guess * table.stride + column]!] = worthOf(table, column);
  mask[BLANK] = 0;
  return mask;
}

/** The code of the reply to the mask's guess for this word. */
export function score({ rows, stride }: Table, mask: Mask, word: number): number {
  let code = 0;
  for (let at = word * stride, end = at + stride; at < end; at++) code += mask[rows[at]!]!;
  return code;
}
