import { listDictionary, withGuessesFrom, type Dictionary } from "@jotto/engine/rules";
import { loadDictionary } from "@jotto/words/dictionaries";
import type { WordOptions } from "../options";

export async function dictionaryFor(path: string | undefined, options: WordOptions): Promise<Dictionary> {
  const builtIn = () => loadDictionary(options.language ?? "en");
  if (path === undefined) return builtIn();
  const { loadWords } = await import("../word-file/load");
  const { words, spelling } = await loadWords(path, options);
  const dictionary = listDictionary(words, spelling);
  // A short list alone would leave the player almost nothing to probe with.
  const probes = options.language !== undefined || words.every((word) => /^[a-z]+$/.test(word));
  return probes ? withGuessesFrom(dictionary, await builtIn()) : dictionary;
}
