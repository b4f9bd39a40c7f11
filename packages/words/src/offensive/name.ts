import names from "../generated/names.json" with { type: "json" };
import { LANGUAGE_CODES } from "../languages";
import { readingsOf } from "./readings";
import { isOffensiveIn } from "./word";

const ALLOWED: ReadonlySet<string> = new Set(names.allowed);
const REFUSED: ReadonlySet<string> = new Set(names.refused);
const FRAGMENT = new RegExp(names.fragments.join("|"));
const INNOCENT_HOSTS = new RegExp(names.allowed.filter((word) => FRAGMENT.test(word)).join("|"), "g");

function offends(word: string): boolean {
  if (ALLOWED.has(word.normalize("NFD").replace(/\p{M}/gu, ""))) return false;
  const isListed = LANGUAGE_CODES.some((language) => isOffensiveIn(language, word));
  return isListed || REFUSED.has(word) || FRAGMENT.test(word.replace(INNOCENT_HOSTS, " "));
}

/** Whether a name should be refused, in any built-in language. In doubt it passes: refusing a real name is an insult too. */
export const isOffensiveName = (name: string): boolean => readingsOf(name).some(offends);
