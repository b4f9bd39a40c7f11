import { lettering, type Script, type Turn } from "../rules";

/**
 * One copy of a letter: "s" is a first S, and "ss" a second. A guess scores a jot for each of its
 * copies that the secret also has, which turns repeated letters into plain counting.
 */
export type Copy = string;

/** A letter of several code points has a space after it, so that its copies can be told apart. */
export const firstCopyOf = (letter: string): Copy => (letter.length > 1 ? `${letter} ` : letter);

/** The first copy of the same letter. */
export const letterOf = (copy: Copy): Copy => copy.slice(0, copy.indexOf(" ") + 1 || 1);
export const countOf = (copy: Copy): number => copy.length / letterOf(copy).length;
export const isFirst = (copy: Copy): boolean => countOf(copy) === 1;
/** The letter as others write it. */
export const nameOf = (copy: Copy): string => letterOf(copy).trimEnd();

/** For those outside the engine: "ss" is the S whose `nth` is 2. */
export const readCopy = (copy: Copy) => ({ letter: nameOf(copy), nth: countOf(copy) });

/** Whether `copy` is `other`, or a later copy of its letter. */
export const isFrom = (copy: Copy, other: Copy): boolean =>
  copy.startsWith(other) && letterOf(copy) === letterOf(other);

/** A turn, numbered from 0. */
export interface Row extends Turn {
  readonly index: number;
  readonly copies: readonly Copy[];
}

function rowOf(turn: Turn, index: number, script?: Script): Row {
  const copies = lettering(script)
    .lettersOf(turn.word)
    .map(firstCopyOf)
    .map((letter, at, letters) =>
      letter.repeat(letters.slice(0, at + 1).filter((other) => other === letter).length),
    );
  const { word, jots, placed, correct } = turn;
  return { word, jots, placed, correct, index, copies };
}

export const rowsOf = (turns: readonly Turn[], script?: Script): Row[] =>
  turns.map((turn, index) => rowOf(turn, index, script));

/** Copies that the secret has, and copies that it lacks. */
export interface Facts {
  readonly inside: readonly Copy[];
  readonly outside: readonly Copy[];
}

export const hasAny = ({ inside, outside }: Facts): boolean => inside.length + outside.length > 0;

/** Whether the secret has a copy. One that is absent here is still open. */
export type Known = Map<Copy, boolean>;

/** A second S means a first, and no first S means no second. */
export function learn(known: Known, { inside, outside }: Facts): Known {
  for (const copy of inside)
    for (let count = countOf(copy); count > 0; count--) known.set(letterOf(copy).repeat(count), true);
  for (const copy of outside) known.set(copy, false);
  return known;
}

export function lookUp(known: Known, copy: Copy): boolean | undefined {
  const state = known.get(copy);
  if (state !== undefined || isFirst(copy)) return state;
  return lookUp(known, copy.slice(letterOf(copy).length)) === false ? false : undefined;
}

export function foundIn(known: Known): Copy[] {
  const found: Copy[] = [];
  known.forEach((isIn, copy) => isIn && found.push(copy));
  return found;
}

/** A row in the light of what is known: `need` of its `open` copies are in the secret. */
export interface Clue extends Facts {
  readonly row: Row;
  readonly open: readonly Copy[];
  readonly need: number;
}

export function clueFrom(row: Row, known: Known): Clue {
  const [inside, outside, open]: [Copy[], Copy[], Copy[]] = [[], [], []];
  for (const copy of row.copies) {
    const state = lookUp(known, copy);
    (state === undefined ? open : state ? inside : outside).push(copy);
  }
  return { row, inside, outside, open, need: row.jots - inside.length };
}

/** What a row settles by itself, once its score is used up or needs every letter that is left. */
export function byCounting({ open, need }: Clue): Facts {
  return { inside: need === open.length ? open : [], outside: need === 0 ? open : [] };
}

export const without = (copies: readonly Copy[], others: readonly Copy[]): Copy[] =>
  copies.filter((copy) => !others.includes(copy));

export const pairsOf = (clues: readonly Clue[]): [Clue, Clue][] =>
  clues.flatMap((a) => clues.filter((b) => b !== a).map((b): [Clue, Clue] => [a, b]));
