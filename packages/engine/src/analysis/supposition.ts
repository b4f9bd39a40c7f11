// Supposes the opposite of a claim, and follows it by counting, as a person would, until something breaks.
import { isFrom, byCounting, clueFrom, foundIn, hasAny, learn, pairsOf, without } from "./clues";
import type { Clue, Copy, Facts, Known, Row } from "./clues";
import type { Claim } from "./prover";

export type Break =
  /** The row would score `bound` or more, or `bound` or less. */
  | { readonly code: "too-high" | "too-low"; readonly rows: readonly [Row]; readonly bound: number }
  /** The first row could not score as well as it did beside the second. */
  | { readonly code: "gap"; readonly rows: readonly [Row, Row] }
  /** The word would be too short for the letters that these rows need. */
  | { readonly code: "too-many"; readonly rows: readonly Row[] };

/** A row that passes a supposition on, and what it then forces. */
export interface Link extends Facts {
  readonly row: Row;
}

export interface Supposition {
  readonly links: readonly Link[];
  readonly broken: Break;
}

function breakIn(clues: readonly Clue[], room: number): Break | undefined {
  for (const { row, inside, open, need } of clues) {
    if (need < 0) return { code: "too-high", rows: [row], bound: inside.length };
    if (need > open.length) return { code: "too-low", rows: [row], bound: inside.length + open.length };
  }
  if (room < 0) return { code: "too-many", rows: [] };
  const greedy = clues.find(({ need }) => need > room);
  return greedy && { code: "too-many", rows: [greedy.row] };
}

function breakBetween(clues: readonly Clue[], room: number): Break | undefined {
  for (const [a, b] of pairsOf(clues)) {
    const own = without(a.open, b.open).length;
    if (a.need - b.need > own) return { code: "gap", rows: [a.row, b.row] };
    if (a.need + b.need - (a.open.length - own) > room) return { code: "too-many", rows: [a.row, b.row] };
  }
  return undefined;
}

export function suppose(
  { copy, isIn }: Claim,
  rows: readonly Row[],
  facts: Known,
  length: number,
): Supposition | undefined {
  const known = learn(new Map(facts), { inside: isIn ? [] : [copy], outside: isIn ? [copy] : [] });
  const links: Link[] = [];
  for (;;) {
    const clues = rows.map((row) => clueFrom(row, known));
    const room = length - foundIn(known).length;
    const next = clues.find((clue) => hasAny(byCounting(clue)));
    const broken = breakIn(clues, room) ?? (next ? undefined : breakBetween(clues, room));
    if (broken) return { links: bearingOn(broken, links), broken };
    if (!next) return undefined;
    links.push({ row: next.row, ...byCounting(next) });
    learn(known, byCounting(next));
  }
}

/** Cuts each link down to what the later links and the break make use of. */
function bearingOn(broken: Break, links: readonly Link[]): Link[] {
  const [first = [], second = []] = broken.rows.map(({ copies }) => copies);
  // A score goes too high by letters that are in, and too low by letters that are out.
  const uses: Record<Break["code"], { inside: Copy[]; outside: Copy[] }> = {
    "too-high": { inside: [...first], outside: [] },
    "too-low": { inside: [], outside: [...first] },
    gap: { inside: [...second], outside: [...first] },
    "too-many": {
      inside: links.flatMap(({ inside }) => inside),
      outside: broken.rows.flatMap(({ copies }) => copies),
    },
  };
  const used = uses[broken.code];
  const kept: Link[] = [];
  for (const { row, inside, outside } of links.toReversed()) {
    const link = {
      row,
      inside: inside.filter((copy) => used.inside.some((other) => isFrom(copy, other))),
      outside: outside.filter((copy) => used.outside.some((other) => isFrom(other, copy))),
    };
    if (!hasAny(link)) continue;
    kept.unshift(link);
    (link.inside.length > 0 ? used.outside : used.inside).push(...row.copies);
  }
  return kept;
}
