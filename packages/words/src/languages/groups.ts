import type { Dictionary } from "@jotto/engine/rules";
import { LANGUAGES, type Language } from "./index";

/** A language's generated file. */
export type Groups = Record<"secrets" | "familiar" | "rare" | "guessOnly", string>;

export const dictionaryFrom = (groups: Groups, language: Language): Dictionary => ({
  spelling: LANGUAGES[language].spelling,
  secrets: groups.secrets.split(" "),
  familiar: groups.familiar.split(" "),
  rare: groups.rare.split(" "),
  guessOnly: groups.guessOnly.split(" "),
});
