// What is taken from a file: its places, and the single words that were tapped.
import type { Preview } from "../words/use-upload";

export type Part = Preview["picture"][number];
export type Cell = Part["rows"][number]["cells"][number];

/** By word: whether it was taken or dropped by hand. */
export type Taps = ReadonlyMap<string, boolean>;

export const cellsOf = ({ rows }: Part) => rows.flatMap(({ cells }) => cells);

/** `column` is the latest choice of places, which the preview may not have caught up with. */
export function selectionOf({ places, picture }: Preview, column: string | undefined, taps: Taps) {
  const taken = new Set(
    column?.split(",").filter(Boolean) ?? places.flatMap(({ value, taken }) => (taken ? value : [])),
  );
  const cells = picture.flatMap(cellsOf);
  const inTakenPlace = ({ place }: Cell) => place !== null && taken.has(place);
  const byPlace = new Set(cells.filter(inTakenPlace).flatMap(({ words }) => words));
  const shown = [...new Set(cells.flatMap(({ words }) => words))];
  return {
    taken,
    take: shown.filter((word) => taps.get(word) === true && !byPlace.has(word)),
    drop: shown.filter((word) => taps.get(word) === false && byPlace.has(word)),
    isLit: (cell: Cell) => cell.words.some((word) => taps.get(word) ?? inTakenPlace(cell)),
  };
}

export type Selection = ReturnType<typeof selectionOf>;
