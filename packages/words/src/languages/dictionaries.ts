import type { Dictionary } from "@jotto/engine/rules";
import { LANGUAGES, type Language } from "./index";

type Groups = Record<"secrets" | "familiar" | "rare" | "guessOnly", string>;

/** Each language is a file of its own, which is read when it is first asked for. */
export async function loadDictionary(language: Language): Promise<Dictionary> {
  const { default: groups } = (await import(`../generated/languages/${language}.json`, {
    with: { type: "json" },
  })) as { default: Groups };
  return {
    spelling: LANGUAGES[language].spelling,
    secrets: groups.secrets.split(" "),
    familiar: groups.familiar.split(" "),
    rare: groups.rare.split(" "),
    guessOnly: groups.guessOnly.split(" "),
  };
}
