// All that follows from the replies by logic alone, with no word list, in an order that it can be taught.
import type { Position } from "../solver/candidates";
import { firstCopyOf, isFirst, learn, letterOf, lookUp, nameOf, rowsOf } from "./clues";
import type { Copy, Facts, Known, Row } from "./clues";
import { Prover, type Claim } from "./prover";
import { nextInference, type Inference, type Situation } from "./reasons";

/** "in" is at least one, "once" is exactly one, and "twice" is at least two. */
export type Mark = "out" | "in" | "once" | "twice";

export function marksOf({ inside, outside }: Facts): Record<string, Mark> {
  const marks: Record<string, Mark> = {};
  for (const copy of inside.toSorted()) marks[nameOf(copy)] = isFirst(copy) ? "in" : "twice";
  for (const copy of outside) marks[nameOf(copy)] = isFirst(copy) ? "out" : "once";
  return marks;
}

export function marksIn(known: Known): Record<string, Mark> {
  const copies = (state: boolean) => [...known].flatMap(([copy, isIn]) => (isIn === state ? copy : []));
  // With no S, "no second S" says nothing.
  const outside = copies(false).filter((copy) => isFirst(copy) || known.get(letterOf(copy)));
  return marksOf({ inside: copies(true), outside });
}

export function lettersIn(known: Known): Record<string, "in" | "out"> {
  const firsts = [...known].filter(([copy]) => isFirst(copy));
  return Object.fromEntries(firsts.map(([copy, isIn]) => [nameOf(copy), isIn ? "in" : "out"]));
}

/** What the rows prove beyond what is known. */
function newlyProved(prover: Prover, seen: ReadonlySet<Copy>, alphabet: readonly Copy[], known: Known) {
  // These are in no row, and so are all alike.
  const unseen = alphabet.filter((letter) => !seen.has(letter));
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

function proverFor({ rules, turns }: Position, letters: readonly string[]) {
  const rows = rowsOf(turns, rules);
  const alphabet = [
    ...new Set([...letters.map(firstCopyOf), ...rows.flatMap(({ copies }) => copies.filter(isFirst))]),
  ];
  return { rows, alphabet, prover: new Prover(rules, alphabet, rows) };
}

/** Takes the easiest step there is, until `untaught` has all become `known`. */
function teachAll(
  situation: Omit<Situation, "claims"> & { untaught: Map<Copy, boolean> },
  seen: ReadonlySet<Copy>,
) {
  const { prover, known, untaught } = situation;
  const inferences: Inference[] = [];
  while (untaught.size > 0) {
    const inference = nextInference({ ...situation, claims: claimsAmong(untaught, seen) });
    learn(known, inference);
    prover.learn(inference);
    for (const copy of untaught.keys()) if (known.has(copy)) untaught.delete(copy);
    inferences.push(inference);
  }
  return inferences;
}

/** The reasoning as it went, a turn at a time. */
export function reasonFrom(position: Position, letters: readonly string[]): Stage[] {
  const { rules } = position;
  const { rows: everyRow, alphabet, prover } = proverFor(position, letters);
  const known: Known = new Map();
  const seen = new Set<Copy>();
  let isConsistent = true;

  return everyRow.map((row): Stage => {
    isConsistent &&= prover.addRow();
    if (!isConsistent) return { inferences: [], known, rows: [], isSettled: false };
    for (const copy of row.copies) seen.add(copy);
    const rows = everyRow.slice(0, row.index + 1);
    const untaught = newlyProved(prover, seen, alphabet, known);
    const inferences = teachAll({ prover, length: rules.length, rows, known, untaught }, seen);
    return { inferences, known: new Map(known), rows, isSettled: !rules.bank && prover.settlesAll() };
  });
}

function claimsIn(marks: Readonly<Record<string, Mark>>): Claim[] {
  return Object.entries(marks).flatMap(([letter, mark]) => {
    const copy = firstCopyOf(letter);
    const first = { copy, isIn: mark !== "out" };
    return mark === "once" || mark === "twice"
      ? [first, { copy: copy + copy, isIn: mark === "twice" }]
      : [first];
  });
}

/** What is left to teach, from all the rows at once, to somebody with these marks. Only their true marks are leant on. */
export function reasonBeyond(
  marks: Readonly<Record<string, Mark>>,
  position: Position,
  letters: readonly string[],
) {
  const { rows, alphabet, prover } = proverFor(position, letters);
  const known: Known = new Map();
  if (!rows.every(() => prover.addRow())) return { inferences: [], known };
  const claims = claimsIn(marks);
  // A mark of once or twice raises the question of a second copy, as a guess with two does.
  const seen = new Set([
    ...rows.flatMap(({ copies }) => copies),
    ...claims.map(({ copy }) => copy).filter((copy) => !isFirst(copy)),
  ]);
  const untaught = newlyProved(prover, seen, alphabet, known);
  for (const { copy, isIn } of claims.filter(({ copy, isIn }) => untaught.get(copy) === isIn)) {
    const fact = { inside: isIn ? [copy] : [], outside: isIn ? [] : [copy] };
    learn(known, fact);
    prover.learn(fact);
    untaught.delete(copy);
  }
  return {
    inferences: teachAll({ prover, length: position.rules.length, rows, known, untaught }, seen),
    known,
  };
}
