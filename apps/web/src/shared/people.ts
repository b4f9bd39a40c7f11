// What one player is told of another. A guest can type any name, so a name alone never says who it is.
import { setApart } from "@jotto/engine/rules";

/** A type, and no interface, since it is stored as JSON. */
export type Person = {
  readonly name: string | null;
  /** The name is their account's own. */
  readonly isAccount: boolean;
  /** They have left Jotto. */
  readonly gone?: boolean;
};

export function nameInSentence({ name, isAccount, gone }: Person): string {
  if (name === null) return gone ? "a former player" : "a guest";
  return isAccount ? setApart(name) : `${setApart(name)} (guest)`;
}

export function nameOf(person: Person): string {
  if (person.name === null) return person.gone ? "A former player" : "A guest";
  return nameInSentence(person);
}

/** One player's results against another. */
export interface Score {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

export function describeScore({ won, lost }: Score): string {
  if (won === lost) return `Level at ${won}–${lost}`;
  return won > lost ? `You lead ${won}–${lost}` : `They lead ${lost}–${won}`;
}
