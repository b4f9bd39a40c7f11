// Solves a puzzle as a person would: always by the easiest step there is, and by none above a level.
import type { Difficulty, Turn } from "../rules";
import { clueFrom, foundIn, learn, rowsOf, type Clue, type Known, type Row } from "./clues";
import { byComparing, byOneRow, type Inference } from "./reasons";
import { suppose } from "./supposition";

/** A longer supposition does not fit in one sentence. */
const MOST_LINKS = 2;

function bySupposing(clues: readonly Clue[], known: Known, length: number): Inference | undefined {
  const everyRow = clues.map(({ row }) => row);
  let best: Inference | undefined;
  let mostLinks = MOST_LINKS;
  for (const copy of new Set(clues.flatMap(({ open }) => open))) {
    for (const isIn of [true, false]) {
      const claim = { copy, isIn };
      const supposition = suppose(claim, everyRow, known, length);
      if (!supposition || supposition.links.length > mostLinks) continue;
      const used = new Set<Row>([...supposition.links.map(({ row }) => row), ...supposition.broken.rows]);
      best = {
        inside: isIn ? [copy] : [],
        outside: isIn ? [] : [copy],
        rows: everyRow.filter((row) => used.has(row)),
        reason: { code: "supposed", claim, ...supposition },
      };
      mostLinks = supposition.links.length - 1;
    }
  }
  return best;
}

/** Easy takes one row at a time, medium compares two rows as well, and hard also supposes. */
export function solveAt(level: Difficulty, turns: readonly Turn[], length: number) {
  const rows = rowsOf(turns);
  const known: Known = new Map();
  const steps: Inference[] = [];
  while (foundIn(known).length < length) {
    const clues = rows.map((row) => clueFrom(row, known));
    const step =
      byOneRow(clues) ??
      (level === "easy" ? undefined : byComparing(clues)) ??
      (level === "hard" ? bySupposing(clues, known, length) : undefined);
    if (!step) break;
    steps.push(step);
    learn(known, step);
  }
  const found = foundIn(known).length;
  return { steps, found, marked: known.size, solved: found === length };
}
