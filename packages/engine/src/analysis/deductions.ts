// All that follows from the replies by logic alone, with no word list, in an order that it can be taught.
import type { Position } from "../solver/candidates";
import { firstCopyOf, isFirst, learn, letterOf, lookUp, nameOf, rowsOf } from "./clues";
import type { Copy, Facts, Known, Row } from "./clues";
import { Prover, type Claim } from "./prover";
import { nextInference, type Inference } from "./reasons";

/** "in" is at least one, "once" is exactly one, and "twice" is at least two. */
export type Mark = "out" | "in" | "once" | "twice";

export function marksOf({ inside, outside }: Facts): Record<string, Mark> {
  const marks: Record<string, Mark> = {};
  for (const copy of inside.toSorted()) marks[nameOf(copy)] = isFirst(copy) ? "in" : "twice";
  for (const copy of outside) marks[nameOf(copy)] = isFirst(copy) ? "out" : "once";
  return marks;
}

export function lettersIn(known: Known): Record<string, "in" | "out"> {
  const firsts = [...known].filter(([copy]) => isFirst(copy));
  return Object.fromEntries(firsts.map(([copy, isIn]) => [nameOf(copy), isIn ? "in" : "out"]));
}

/** What the rows prove beyond what is known. `unseen` letters are in no row, and so are all alike. */
function newlyProved(prover: Prover, seen: ReadonlySet<Copy>, unseen: readonly string[], known: Known) {
  const proved = new Map<Copy, boolean>();
  const settle = (copy: Copy, states: readonly boolean[]) => {
    if (lookUp(known, copy) !== undefined) return;
    const isIn = states.find((state) => prover.proves({ copy, isIn: state }));
    if (isIn !== undefined) proved.set(copy, isIn);
  };
  const letters = [...[...seen].filter(isFirst), ...unseen.slice(0, 1)];
  for (const letter of letters) {
    settle(letter, [true, false]);
    const second = letter + letter;
    // That there is no second copy is of use only once a guess has had one.
    if (known.get(letter) ?? proved.get(letter)) settle(second, seen.has(second) ? [true, false] : [true]);
  }
  for (const count of [1, 2]) {
    const isIn = proved.get(unseen[0]?.repeat(count) ?? "");
    if (isIn !== undefined) for (const letter of unseen) proved.set(letter.repeat(count), isIn);
  }
  return proved;
}

/** Letters that are in come first, as they tell the most. A second copy waits for its first. */
function claimsAmong(untaught: ReadonlyMap<Copy, boolean>, seen: ReadonlySet<Copy>): Claim[] {
  const claims = [...untaught]
    .filter(([copy]) => isFirst(copy) || !untaught.has(letterOf(copy)))
    .map(([copy, isIn]) => ({ copy, isIn }));
  const stranger = claims.find(({ copy }) => !seen.has(letterOf(copy)));
  return claims
    .filter((claim) => claim === stranger || seen.has(letterOf(claim.copy)))
    .sort((a, b) => Number(b.isIn) - Number(a.isIn) || Number(b === stranger) - Number(a === stranger));
}

/** Where the reasoning stands after a turn. */
export interface Stage {
  /** What this turn's reply made possible. */
  readonly inferences: readonly Inference[];
  readonly known: Known;
  /** The rows so far, or none once they contradict each other. */
  readonly rows: readonly Row[];
  /** Whether every letter of the word is known, though perhaps not its place. That takes a known length. */
  readonly isSettled: boolean;
}

export function reasonFrom({ rules, turns }: Position, letters: readonly string[]): Stage[] {
  const everyRow = rowsOf(turns, rules);
  const alphabet = [
    ...new Set([...letters.map(firstCopyOf), ...everyRow.flatMap(({ copies }) => copies.filter(isFirst))]),
  ];
  const prover = new Prover(rules, alphabet, everyRow);
  const known: Known = new Map();
  const seen = new Set<Copy>();
  let isConsistent = true;

  return everyRow.map((row): Stage => {
    isConsistent &&= prover.addRow();
    if (!isConsistent) return { inferences: [], known, rows: [], isSettled: false };
    for (const copy of row.copies) seen.add(copy);
    const rows = everyRow.slice(0, row.index + 1);
    const untaught = newlyProved(
      prover,
      seen,
      alphabet.filter((letter) => !seen.has(letter)),
      known,
    );

    const inferences: Inference[] = [];
    while (untaught.size > 0) {
      const claims = claimsAmong(untaught, seen);
      const inference = nextInference({ prover, length: rules.length, rows, known, untaught, claims });
      learn(known, inference);
      prover.learn(inference);
      for (const copy of untaught.keys()) if (known.has(copy)) untaught.delete(copy);
      inferences.push(inference);
    }
    return { inferences, known: new Map(known), rows, isSettled: !rules.bank && prover.settlesAll() };
  });
}
