import { lengthOf } from "../rules";
import type { Position } from "../solver/candidates";
import { clueFrom, pairsOf, without, type Clue, type Copy } from "./clues";

export type Reason =
  | { readonly code: "accounted-for" | "needs-the-rest"; readonly clue: Clue }
  | { readonly code: "compared"; readonly higher: Clue; readonly lower: Clue }
  | { readonly code: "all-found"; readonly length: number }
  | { readonly code: "fills-the-word"; readonly clue: Clue; readonly others: Copy[] };

/** A step of reasoning that settles some copies. */
export interface Inference {
  readonly inside: readonly Copy[];
  readonly outside: readonly Copy[];
  readonly reason: Reason;
}

/** Something known of a group, though of no letter in it: exactly `count` of these copies are in. */
export interface Lead {
  readonly copies: readonly Copy[];
  readonly count: number;
}

const MOST_LEADS = 3;

const conclude = (reason: Reason, inside: Copy[], outside: Copy[]): Inference[] =>
  inside.length + outside.length > 0 ? [{ inside, outside, reason }] : [];

function byCounting(clue: Clue): Inference[] {
  if (clue.need === 0) return conclude({ code: "accounted-for", clue }, [], clue.open);
  return clue.need === clue.open.length ? conclude({ code: "needs-the-rest", clue }, clue.open, []) : [];
}

/** One guess beat another by as much as its own letters possibly could. */
function byComparing([higher, lower]: [Clue, Clue]): Inference[] {
  const gained = without(higher.open, lower.open);
  if (higher.need - lower.need !== gained.length) return [];
  return conclude({ code: "compared", higher, lower }, gained, without(lower.open, higher.open));
}

/** One guess and the letters known to be in fill the whole word. */
function byLength(clues: readonly Clue[], length: number): Inference[] {
  const inside = [...new Set(clues.flatMap((clue) => clue.inside))];
  const open = [...new Set(clues.flatMap((clue) => clue.open))];
  if (inside.length === length) return conclude({ code: "all-found", length }, [], open);
  return clues
    .filter((clue) => clue.need + inside.length === length)
    .flatMap((clue) => {
      const others = without(inside, clue.inside);
      return conclude({ code: "fills-the-word", clue, others }, [], without(open, clue.open));
    });
}

/** The simplest step that can be taken next, if there is one. */
const nextInference = (clues: readonly Clue[], length: number): Inference | undefined =>
  clues.flatMap(byCounting)[0] ?? byLength(clues, length)[0] ?? pairsOf(clues).flatMap(byComparing)[0];

/** The tightest leads: from one clue, or from what is left of it once a clue inside it is taken away. */
function leadsFrom(clues: readonly Clue[]): Lead[] {
  const remainders = pairsOf(clues)
    .filter(([whole, part]) => without(part.open, whole.open).length === 0)
    .map(([whole, part]) => ({ open: without(whole.open, part.open), need: whole.need - part.need }));
  const leads = [...clues, ...remainders]
    .filter(({ open, need }) => need > 0 && need < open.length)
    .map(({ open, need }) => [open.toSorted().join(), { copies: open, count: need }] as const);
  return [...new Map(leads).values()].sort((a, b) => a.copies.length - b.copies.length).slice(0, MOST_LEADS);
}

/** What follows from the replies by logic alone, with no word list: a person could do it on paper. */
export function reasonFrom({ rules, turns }: Position) {
  const known = new Map<Copy, boolean>();
  const cluesAfter = (count: number) => turns.slice(0, count).map((turn) => clueFrom(turn, known));

  const steps = turns.map((turn, index) => {
    const inferences: Inference[] = [];
    for (let next; !turn.correct && (next = nextInference(cluesAfter(index + 1), rules.length));) {
      for (const copy of next.inside) known.set(copy, true);
      for (const copy of next.outside) known.set(copy, false);
      inferences.push(next);
    }
    return inferences;
  });

  const clues = cluesAfter(turns.length);
  const marked = (copies: Copy[], mark: "in" | "out") =>
    copies.filter((copy) => lengthOf(copy) === 1).map((letter) => [letter, mark] as const);
  const letters = clues.flatMap((clue) => [...marked(clue.inside, "in"), ...marked(clue.outside, "out")]);
  return { steps, leads: leadsFrom(clues), letters: Object.fromEntries(letters) };
}
