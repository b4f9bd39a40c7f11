import { MAX_LENGTH, MIN_LENGTH, type Dictionary } from "@jotto/engine/rules";
import { singularsOf, stemsOf } from "./inflection";
import { readList } from "./lists";
import type { Sources } from "./sources";

type Group = Exclude<keyof Dictionary, "spelling" | "guessSpelling">;

const EVERYDAY_TIER = 20;
const SECRET_TIER = 35;
const FAMILIAR_TIER = 50;
const LONG_WORD = 7;
const PLAYABLE = new RegExp(`^[a-z]{${MIN_LENGTH},${MAX_LENGTH}}$`);

/** Puts every accepted word in exactly one group, each in alphabetical order. */
export function groupWords({ wordList, tiers }: Sources): Record<Group, string[]> {
  const offensive = new Set(readList("offensive"));
  const oddities = new Set(readList("oddities"));
  const poorSecrets = new Set([...readList("distasteful"), ...readList("unusual")]);
  const notInflected = new Set(readList("not-inflected"));
  const everyday = new Set(readList("everyday"));
  const modern = new Set(readList("modern"));
  const capitalised = new Set(readList("capitalised"));

  const tierOf = (word: string) => tiers.get(word) ?? Infinity;
  const isPlural = (word: string) => singularsOf(word).some((singular) => tiers.has(singular));
  // SCOWL gives a word's tier to all its likely inflections, used or not. Only the everyday tiers come from counts.
  const isDoubtfulForm = (word: string) =>
    word.length >= LONG_WORD &&
    tierOf(word) > EVERYDAY_TIER &&
    stemsOf(word, ["ed", "ing", "ier", "est"]).some((stem) => tierOf(stem) <= SECRET_TIER);

  function groupOf(word: string): Group {
    if (offensive.has(word)) return "guessOnly";
    if (everyday.has(word)) return "secrets";
    if (modern.has(word)) return "familiar";
    if (oddities.has(word) || tierOf(word) > FAMILIAR_TIER)
      return capitalised.has(word) ? "familiar" : "rare";
    if (tierOf(word) > SECRET_TIER || !wordList.has(word) || poorSecrets.has(word)) return "familiar";
    return notInflected.has(word) || !(isPlural(word) || isDoubtfulForm(word)) ? "secrets" : "familiar";
  }

  const groups: Record<Group, string[]> = { secrets: [], familiar: [], rare: [], guessOnly: [] };
  const listed = new Set([...wordList, ...tiers.keys(), ...everyday, ...modern, ...capitalised]);
  const accepted = [...listed].filter((word) => PLAYABLE.test(word));
  for (const word of accepted.sort()) groups[groupOf(word)].push(word);
  return groups;
}
