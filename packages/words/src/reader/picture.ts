// The start of a file as its author knows it, with what each cell would give. Its size does not grow with the file's.
import { entriesIn } from "./cell";
import type { Outline, Part, Piece, Row } from "./outline";
import type { Cell, PartPicture } from "./reading";

const MOST = { parts: 30, rows: 150, columns: 24, cells: 600, signs: 120 };
/** A place that comes only late in a long file has this many of its rows shown all the same. */
const ROWS_OF_EACH_PLACE = 3;

type Playable = (text: string) => string | undefined;

const shortened = (text: string) =>
  text.slice(0, MOST.signs).replace(/[\p{Cc}\p{Cs}]/gu, " ") + (text.length > MOST.signs ? "…" : "");

function cellsOf(row: Row, pieces: Piece[], { shape }: Part, playable: Playable): Cell[] {
  return row.cells.slice(0, shape === "table" ? MOST.columns : MOST.cells).flatMap((text, at) => {
    const piece = pieces.find((one) => one.at === at);
    if (!piece) return { text: shortened(text), place: null, words: [] };
    const place = piece.place.id.replaceAll(",", " ");
    const entries = entriesIn({ ...piece, text: piece.text.slice(0, 20 * MOST.cells) }).slice(0, MOST.cells);
    const wordsIn = (some: string[]) => some.flatMap((entry) => playable(entry) ?? []);
    // A definition is shown as it is written.
    if (piece.isList && shape === "lines" && (piece.place.above ?? !piece.place.aside))
      return entries.map((entry) => ({ text: shortened(entry), place, words: wordsIn([entry]) }));
    return { text: shortened(text), place, words: wordsIn(entries.slice(0, 30)) };
  });
}

export function pictureOf(outline: Outline, playable: Playable): PartPicture[] {
  const parts = outline.parts.slice(0, MOST.parts);
  const places = [...outline.places.values()];
  const firstRows = places
    .slice(0, 60)
    .flatMap(({ pieces }) => pieces.slice(0, ROWS_OF_EACH_PLACE).map(({ row }) => row));
  const share = Math.max(12, Math.floor(MOST.rows / parts.length));
  const isShort = parts.reduce((sum, { rows }) => sum + rows.length, 0) <= MOST.rows;
  const leading = parts.flatMap(({ rows }) => (isShort ? rows : rows.slice(0, share)));
  const shown = new Map([...leading, ...firstRows].map((row) => [row, [] as Piece[]]));
  for (const piece of outline.pieces) if (piece.at < MOST.cells) shown.get(piece.row)?.push(piece);

  return parts.map((part) => {
    const rows: PartPicture["rows"] = [];
    let cells = 0;
    for (const row of part.rows) {
      const pieces = shown.get(row);
      if (!pieces || (cells >= MOST.cells && !firstRows.includes(row))) continue;
      rows.push({ line: row.line, cells: cellsOf(row, pieces, part, playable) });
      cells += rows.at(-1)?.cells.length ?? 0;
    }
    const width = Math.max(0, ...rows.map((row) => row.cells.length));
    const columnAt = (at: number) =>
      places.find(({ column, pieces }) => column?.part === part && column.at === at && pieces.length > 0);
    return {
      name: part.name,
      columns:
        part.shape === "table" ? Array.from({ length: width }, (_, at) => columnAt(at)?.id ?? null) : null,
      rows,
      isCut: rows.length < part.rows.length || width >= (part.shape === "table" ? MOST.columns : MOST.cells),
    };
  });
}
