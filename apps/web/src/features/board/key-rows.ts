const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => Array.from(row));
/** With fewer of its letters than this, QWERTY is too full of gaps to be familiar. */
const LEAST_FOR_QWERTY = 20;
/** As many as fit a screen of 360 px. */
const KEYS_IN_A_ROW = 11;
/** Enter and Delete share the last row, and take the room of this many keys. */
const ROOM_FOR_CONTROLS = 3;

function evenRows(letters: readonly string[], spareKeys: number): string[][] {
  const count = Math.ceil((letters.length + spareKeys) / KEYS_IN_A_ROW);
  const size = Math.ceil((letters.length + spareKeys) / count);
  return Array.from({ length: count }, (_, row) => letters.slice(row * size, (row + 1) * size));
}

/** QWERTY with other letters above it, or else the alphabet in order. */
export function keyRowsFor(alphabet: readonly string[]): string[][] {
  const others = alphabet.filter((letter) => !/[a-z]/.test(letter));
  if (alphabet.length - others.length < LEAST_FOR_QWERTY) return evenRows(alphabet, ROOM_FOR_CONTROLS);
  return [...evenRows(others, 0), ...QWERTY.map((row) => row.filter((letter) => alphabet.includes(letter)))];
}
