import { clueFrom, isFirst, pairsOf, without, type Copy, type Known, type Row } from "./clues";

/** Something known of a group, though of no letter in it: exactly `count` of these copies are in. */
export interface Lead {
  readonly copies: readonly Copy[];
  readonly count: number;
}

const MOST_LEADS = 3;
const MOST_LETTERS = 4;

/** The tightest leads: from one row, or from what is left of it once a row inside it is taken away. */
export function leadsFrom(rows: readonly Row[], known: Known): Lead[] {
  const clues = rows.map((row) => clueFrom(row, known)).filter(({ need }) => need > 0);
  const remainders = pairsOf(clues)
    .filter(([whole, part]) => part.open.every((copy) => whole.open.includes(copy)))
    .map(([whole, part]) => ({ open: without(whole.open, part.open), need: whole.need - part.need }));
  const leads = [...clues, ...remainders]
    .filter(({ open, need }) => need > 0 && need < open.length)
    .filter(({ open }) => open.length <= MOST_LETTERS && open.every(isFirst))
    .map(({ open, need }) => [open.toSorted().join(), { copies: open, count: need }] as const);
  return [...new Map(leads).values()].sort((a, b) => a.copies.length - b.copies.length).slice(0, MOST_LEADS);
}
