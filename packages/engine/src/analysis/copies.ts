import { lettersOf } from "../rules";

/**
 * One copy of a letter: "s" is a first S, and "ss" a second. A guess scores a jot for each of its
 * copies that the secret also has, which turns repeated letters into plain counting.
 */
export type Copy = string;

export function copiesOf(word: string): Copy[] {
  return lettersOf(word).map((letter, index, letters) =>
    letter.repeat(letters.slice(0, index + 1).filter((other) => other === letter).length),
  );
}

const ORDINALS = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

function nameOf(copy: Copy): string {
  const [letter, ...repeats] = lettersOf(copy);
  return repeats.length === 0 ? copy : `a ${ORDINALS[repeats.length - 1]} ${letter}`;
}

/** "g and h", or "a, i, l, p, s". */
export const listCopies = (copies: readonly Copy[]): string =>
  copies
    .toSorted()
    .map(nameOf)
    .join(copies.length === 2 ? " and " : ", ");

export function sayAre(copies: readonly Copy[], where: "in" | "out"): string {
  // With S out, a second S goes without saying.
  const said =
    where === "in"
      ? copies
      : copies.filter((copy) => !copies.some((other) => other !== copy && copy.startsWith(other)));
  return `${listCopies(said)} ${said.length === 1 ? "is" : "are"} ${where}`;
}
