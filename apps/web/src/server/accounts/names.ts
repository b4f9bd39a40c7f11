import { nameKeyOf, tidyName } from "@jotto/database/accounts";
import { isOffensiveName } from "@jotto/words/offensive";
import { Problem } from "@/shared/problem";
import { isUniqueViolation } from "@/server/platform/transactions";

const LENGTH = { least: 2, most: 24 };

export interface Name {
  readonly name: string;
  readonly nameKey: string;
}

/** Checks length and characters only. A pupil's real name must pass even if it looks offensive. */
export function requireName(text: string, most = LENGTH.most): Name {
  const name = tidyName(text);
  const { length } = Array.from(name);
  if (length < LENGTH.least || length > most) {
    throw new Problem("name-length", { ...LENGTH, most });
  }
  if (
    !/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._'’-]*$/u.test(name) ||
    /\p{Default_Ignorable_Code_Point}/u.test(name)
  ) {
    throw new Problem("name-characters");
  }
  return { name, nameKey: nameKeyOf(name) };
}

/** A name that is fit to show to other players. */
export function requireInoffensiveName(text: string, most?: number): Name {
  const named = requireName(text, most);
  if (isOffensiveName(named.name)) throw new Problem("name-offends");
  return named;
}

/** Runs a write that takes a name, and explains a clash. */
export const withNameClashCheck = <T>(name: string, write: Promise<T>): Promise<T> =>
  write.catch((error: unknown) => {
    throw isUniqueViolation(error) ? new Problem("name-taken", { name }) : error;
  });
