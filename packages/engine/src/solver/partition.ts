import type { Puzzle } from "./puzzle";
import { score, setMask } from "./score";
import type { Words } from "./table";

/** The candidates grouped by their reply to the guess, in order of first word. A win leaves no group. */
export function partition({ table, mask }: Puzzle, words: Words, guess: number): Words[] {
  setMask(table, mask, guess);
  const byCode: (number[] | undefined)[] = [];
  const groups: Words[] = [];
  for (const word of words) {
    if (word === guess) continue;
    const code = score(table, mask, word);
    const group = byCode[code];
    if (group) group.push(word);
    else groups.push((byCode[code] = [word]));
  }
  return groups;
}

/** A hash that is equal for guesses that make the same groups. A collision only hides an option. */
export function signatureOf(groups: readonly Words[]): number {
  let hash = 0;
  for (const group of groups) {
    for (const word of group) hash = Math.imul(hash ^ (word + 1), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 15), 0x735a2d97);
  }
  return hash;
}

/** True of every word already guessed, which is why none is guessed again. */
export const tellsNothing = (groups: readonly Words[], words: Words): boolean =>
  groups[0]?.length === words.length;
