// Reading a whole dictionary takes long enough to hold up other players, so it is done in a worker thread.
import { createHash } from "node:crypto";
import { lexiconOf, withGuessesFrom, type WordShape } from "@jotto/engine";
import { loadDictionary } from "@jotto/words/dictionaries";
import type { Language } from "@jotto/words/languages";
import { packLexicon, packPairs } from "./packed";
import { parseDictionary, storeDictionary } from "./stored-dictionary";

/** Its id comes from its words, so every server arrives at the same. */
export async function builtIn(language: Language) {
  const content = storeDictionary(await loadDictionary(language));
  return { id: createHash("sha256").update(content).digest("hex"), content };
}

export function lexicon({
  content,
  guesses,
  shape,
}: {
  content: string;
  guesses?: string;
  shape: WordShape;
}) {
  const dictionary = parseDictionary(content);
  return packLexicon(
    lexiconOf(guesses ? withGuessesFrom(dictionary, parseDictionary(guesses)) : dictionary, shape),
  );
}

export const clues = (content: string) => packPairs(parseDictionary(content).clues);
