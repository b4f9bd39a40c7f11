// What one player is told of another. A guest can type any name, so a name alone never says who it is.
import { setApart } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";

/** A type, and no interface, since it is stored as JSON. */
export type Person = {
  readonly name: string | null;
  /** The name is their account's own. */
  readonly isAccount: boolean;
  /** They have left Jotto. */
  readonly gone?: boolean;
};

/** As the object of a sentence: "against a guest". */
export function nameInSentence(t: Translator, { name, isAccount, gone }: Person): string {
  if (name === null) return gone ? t("people.aFormerPlayerAsObject") : t("people.aGuestAsObject");
  return isAccount ? setApart(name) : t("people.namedGuest", { name: setApart(name) });
}

/** On its own, or as the subject that begins a sentence. */
export function nameOf(t: Translator, person: Person): string {
  if (person.name === null) return person.gone ? t("people.aFormerPlayer") : t("people.aGuest");
  return nameInSentence(t, person);
}

/** One player's results against another. */
export interface Score {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

export function describeScore(t: Translator, { won, lost }: Score): string {
  if (won === lost) return t("people.levelAt", { won, lost });
  return won > lost ? t("people.youLead", { won, lost }) : t("people.theyLead", { won, lost });
}
