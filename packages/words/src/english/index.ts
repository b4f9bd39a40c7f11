import { ENGLISH_SPELLING, type Dictionary } from "@jotto/engine/rules";
import groups from "../generated/languages/en.json" with { type: "json" };

/** The built-in dictionary. It is large, so it belongs in no browser bundle. */
export const ENGLISH: Dictionary = {
  spelling: ENGLISH_SPELLING,
  secrets: groups.secrets.split(" "),
  familiar: groups.familiar.split(" "),
  rare: groups.rare.split(" "),
  guessOnly: groups.guessOnly.split(" "),
};
