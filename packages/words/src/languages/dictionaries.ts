import type { Dictionary } from "@jotto/engine/rules";
import { dictionaryFrom, type Groups } from "./groups";
import type { Language } from "./index";

/** Each language is a file of its own, which is read when it is first asked for. */
export async function loadDictionary(language: Language): Promise<Dictionary> {
  const { default: groups } = (await import(`../generated/languages/${language}.json`, {
    with: { type: "json" },
  })) as { default: Groups };
  return dictionaryFrom(groups, language);
}
