import { lettersOf, type Turn } from "../rules";

/**
 * One copy of a letter: "s" is a first S, and "ss" a second. A guess scores a jot for each of its
 * copies that the secret also has, which turns repeated letters into plain counting.
 */
export type Copy = string;

function copiesOf(word: string): Copy[] {
  return lettersOf(word).map((letter, index, letters) =>
    letter.repeat(letters.slice(0, index + 1).filter((other) => other === letter).length),
  );
}

/** Whether the secret has a copy. One that is absent here is still open. */
export type Known = ReadonlyMap<Copy, boolean>;

/** A turn in the light of what is known: `need` of its `open` copies are in the secret. */
export interface Clue {
  readonly word: string;
  readonly jots: number;
  readonly inside: Copy[];
  readonly outside: Copy[];
  readonly open: Copy[];
  readonly need: number;
}

/** A second S means a first, and no first S means no second. */
function lookUp(known: Known, copy: Copy): boolean | undefined {
  for (const [other, isIn] of known) {
    if (isIn ? other.startsWith(copy) : copy.startsWith(other)) return isIn;
  }
  return undefined;
}

export function clueFrom({ word, jots }: Turn, known: Known): Clue {
  const having = (state: boolean | undefined) =>
    copiesOf(word).filter((copy) => lookUp(known, copy) === state);
  const inside = having(true);
  const open = having(undefined);
  return { word, jots, inside, outside: having(false), open, need: jots - inside.length };
}

export const without = (copies: readonly Copy[], others: readonly Copy[]): Copy[] =>
  copies.filter((copy) => !others.includes(copy));

export const pairsOf = (clues: readonly Clue[]): [Clue, Clue][] =>
  clues.flatMap((a) => clues.filter((b) => b !== a).map((b): [Clue, Clue] => [a, b]));
