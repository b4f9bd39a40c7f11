import { isRightToLeft } from "@jotto/engine/rules";
import { languageOf, LANGUAGES } from "@jotto/words/languages";

/** With fewer of its letters than this, a keyboard is too full of gaps to be familiar. */
const LEAST_FOR_A_LAYOUT = 20;
/** As many as fit a screen of 360 px. */
const KEYS_IN_A_ROW = 11;
/** Enter and Delete share the last row, and take the room of this many keys. */
const ROOM_FOR_CONTROLS = 3;
const MOST_KEYS = 5 * KEYS_IN_A_ROW - ROOM_FOR_CONTROLS;
/** Built from smaller parts by the device's keyboard. */
const COMPOSED = /[\p{sc=Hang}\p{sc=Han}]/u;

function evenRows(letters: readonly string[], spareKeys: number): string[][] {
  const count = Math.ceil((letters.length + spareKeys) / KEYS_IN_A_ROW);
  const size = Math.ceil((letters.length + spareKeys) / count);
  return Array.from({ length: count }, (_, row) => letters.slice(row * size, (row + 1) * size)).map((row) =>
    row.some(isRightToLeft) ? row.reverse() : row,
  );
}

/** The language's layout with other letters above it, or else the alphabet in order. Null leaves it to the device. */
export function keyRowsFor(alphabet: readonly string[], language?: string): string[][] | null {
  if (alphabet.length > MOST_KEYS || alphabet.some((letter) => COMPOSED.test(letter))) return null;
  const layout = LANGUAGES[languageOf(language)].keys.map((row) =>
    [...row].filter((letter) => alphabet.includes(letter)),
  );
  const others = alphabet.filter((letter) => !layout.some((row) => row.includes(letter)));
  if (alphabet.length - others.length < LEAST_FOR_A_LAYOUT) return evenRows(alphabet, ROOM_FOR_CONTROLS);
  return [...evenRows(others, 0), ...layout];
}
