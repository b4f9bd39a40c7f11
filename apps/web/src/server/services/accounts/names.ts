import { isOffensiveName } from "@jotto/words/offensive";
import { Problem } from "@/server/platform/problem";

const LENGTH = { least: 2, most: 24 };

const tidy = (text: string) => text.normalize("NFKC").trim().replace(/\s+/g, " ");

/** Equal for names that differ only in case. Going through upper case also joins ß with ss. */
export const nameKeyOf = (text: string): string => tidy(text).toLowerCase().toUpperCase().toLowerCase();

/** A name that is fit to show to other players. */
export function requireFitName(text: string): { name: string; nameKey: string } {
  const name = tidy(text);
  const { length } = Array.from(name);
  if (length < LENGTH.least || length > LENGTH.most) {
    throw new Problem("BAD_REQUEST", `A name has ${LENGTH.least} to ${LENGTH.most} characters.`);
  }
  if (
    !/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._'’-]*$/u.test(name) ||
    /\p{Default_Ignorable_Code_Point}/u.test(name)
  ) {
    throw new Problem(
      "BAD_REQUEST",
      "A name starts with a letter or digit, and may also hold spaces and . _ ' -",
    );
  }
  if (isOffensiveName(name)) throw new Problem("BAD_REQUEST", "That name may offend. Please choose another.");
  return { name, nameKey: nameKeyOf(name) };
}
