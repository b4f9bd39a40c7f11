import { listDictionary, type Dictionary } from "@jotto/engine/rules";
import { ENGLISH } from "@jotto/words/english";
import type { WordOptions } from "../options";

export async function dictionaryFor(path: string | undefined, options: WordOptions): Promise<Dictionary> {
  if (path === undefined) return ENGLISH;
  const { loadWords } = await import("../word-file/load");
  const { words, spelling } = await loadWords(path, options);
  const dictionary = listDictionary(words, spelling);
  if (!words.every((word) => /^[a-z]+$/.test(word))) return dictionary;

  // A short list alone would leave the player almost nothing to probe with.
  const own = new Set(words);
  const english = [ENGLISH.secrets, ENGLISH.familiar, ENGLISH.rare, ENGLISH.guessOnly].flat();
  return { ...dictionary, guessOnly: english.filter((word) => !own.has(word)) };
}
