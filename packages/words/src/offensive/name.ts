import names from "../generated/names.json" with { type: "json" };
import { readingsOf } from "./readings";
import { isOffensive } from "./word";

const ALLOWED: ReadonlySet<string> = new Set(names.allowed);
const REFUSED: ReadonlySet<string> = new Set(names.refused);
const FRAGMENT = new RegExp(names.fragments.join("|"));
const INNOCENT_HOSTS = new RegExp(names.allowed.filter((word) => FRAGMENT.test(word)).join("|"), "g");

function offends(word: string): boolean {
  if (ALLOWED.has(word)) return false;
  return isOffensive(word) || REFUSED.has(word) || FRAGMENT.test(word.replace(INNOCENT_HOSTS, " "));
}

/** Whether a player's name should be refused. In doubt it passes: refusing a real name is an insult too. */
export const isOffensiveName = (name: string): boolean => readingsOf(name).some(offends);
