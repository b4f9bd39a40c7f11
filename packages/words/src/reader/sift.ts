import { lettering, MIN_LENGTH, normalise, type Spelling } from "@jotto/engine/rules";
import { entriesIn } from "./cell";
import type { Hidden, Reason } from "./codes";
import type { Outline, Piece, Place, Row } from "./outline";
import type { Report } from "./reading";
import { requireWithinLimit } from "./unreadable";

const { isLetters, lengthOf, plainOf } = lettering();

// Normalising a long run of marks takes quadratic time, and no word is this long.
const wordFor = (text: string, spelling: Spelling) => normalise(text.slice(0, 80), spelling);

function faultOf(word: string, length: number, maxLength: number): Reason | undefined {
  if (word.includes("\ufffd")) return "damaged";
  if (!isLetters(word)) return /\S\s/.test(word) ? "phrase" : "not-letters";
  return length < MIN_LENGTH ? "too-short" : length > maxLength ? "too-long" : undefined;
}

/** The word that this text would be played as, if any. */
export function playableIn(text: string, spelling: Spelling, maxLength: number): string | undefined {
  const word = wordFor(text, spelling);
  return faultOf(word, lengthOf(word), maxLength) ? undefined : word;
}

const printable = (text: string) => text.slice(0, 80).replace(/[\p{Cc}\p{Cs}]/gu, " ");

function exampleOf(what: string | Hidden): string | Hidden {
  if (typeof what === "string") return printable(what);
  return "sheet" in what ? { ...what, sheet: printable(what.sheet) } : what;
}

interface Sieve {
  readonly taken: ReadonlySet<Place>;
  readonly take: readonly string[];
  readonly drop: readonly string[];
  readonly spelling: Spelling;
  readonly maxLength: number;
}

/** Keeps the playable words, and accounts for every row that gave none. */
export function sift(outline: Outline, { taken, spelling, maxLength, ...picked }: Sieve) {
  const take = new Set(picked.take.map((word) => wordFor(word, spelling)));
  const drop = new Set(picked.drop.map((word) => wordFor(word, spelling)));
  const words = new Map<string, string>();
  const clues: [string, string][] = [];
  const counts = new Map<number, number>();
  const groups = new Map<Reason, Report["leftOut"][number]>();
  let entries = 0;
  let usedRows = 0;
  let lastUsed: Row | undefined;

  function leaveOut(reason: Reason, line: number | null, what: string | Hidden): void {
    const group = groups.get(reason) ?? { reason, count: 0, examples: [] };
    groups.set(reason, group);
    if (++group.count <= 5) group.examples.push({ line, text: exampleOf(what) });
  }

  function consider({ row, meaning }: Piece, text: string): void {
    requireWithinLimit(++entries);
    const word = wordFor(text, spelling);
    const letters = plainOf(word);
    const length = lengthOf(word);
    const fault = faultOf(word, length, maxLength);
    if (row !== lastUsed && fault !== "phrase" && fault !== "not-letters") {
      usedRows++;
      lastUsed = row;
    }
    const reason = fault ?? (drop.has(word) ? "dropped" : words.has(letters) ? "repeated" : undefined);
    if (reason) return leaveOut(reason, row.line, text);
    words.set(letters, word);
    counts.set(length, (counts.get(length) ?? 0) + 1);
    if (meaning) clues.push([word, meaning]);
  }

  for (const what of outline.hidden) leaveOut("hidden", null, what);
  const columns = [...taken].flatMap(({ column }) => column?.at ?? []).slice(0, 30);
  for (const piece of outline.pieces) {
    const { place, row, at } = piece;
    if (taken.has(place)) {
      // In a grid, the cell beside a word is another word.
      const isClueTaken =
        place.column && columns.some((other) => other !== at && row.cells[other] === piece.meaning);
      for (const text of entriesIn(piece))
        consider(isClueTaken ? { ...piece, meaning: undefined } : piece, text);
      continue;
    }
    const wanted = take.size > 0 ? entriesIn(piece).filter((text) => take.has(wordFor(text, spelling))) : [];
    for (const text of wanted) consider(piece, text);
    const reason = place.aside ?? (place.above && place.above.as !== "key" ? "heading" : undefined);
    // What stands beside a word is in the list of places, and is not lost.
    if (reason && wanted.length === 0 && row !== lastUsed) leaveOut(reason, row.line, row.cells[at] ?? "");
  }

  const rows = outline.parts.reduce((sum, part) => sum + part.rows.length, 0);
  return {
    words: [...words.values()],
    clues,
    keptByLength: [...counts].sort(([a], [b]) => a - b).map(([length, count]) => ({ length, count })),
    leftOut: [...groups.values()].sort((a, b) => b.count - a.count),
    sparse: usedRows < rows / 2 && rows - usedRows > 5 ? { rows, used: usedRows } : null,
  };
}
