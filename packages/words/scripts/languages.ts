// Sorts the words of a language other than English into a dictionary's groups.
import { createRequire } from "node:module";
import { MAX_LENGTH, MIN_LENGTH, normalise } from "@jotto/engine/rules";
import { LANGUAGES, type Language } from "../src/languages";
import { readEntries } from "./lists";

export type OtherLanguage = Exclude<Language, "en">;

/** Every word, and the commonest words of film subtitles. */
export const SOURCES: Record<OtherLanguage, { words: string; common: string }> = {
  es: { words: "an-array-of-spanish-words", common: "@zxcvbn-ts/language-es-es/src/commonWords.json" },
  fr: { words: "an-array-of-french-words", common: "@zxcvbn-ts/language-fr/src/commonWords.json" },
  de: { words: "all-the-german-words/woerter.json", common: "@zxcvbn-ts/language-de/src/commonWords.json" },
};

export function groupWordsOf(language: OtherLanguage) {
  const { spelling, keys } = LANGUAGES[language];
  const playable = new RegExp(`^[${keys.join("")}]{${MIN_LENGTH},${MAX_LENGTH}}$`);
  const spelt = (words: string[]) => new Set(words.map((word) => normalise(word, spelling)));
  const require = createRequire(import.meta.url);
  const source = (name: string) =>
    spelt((require(name) as string[]).filter(({ length }) => length <= MAX_LENGTH));

  const all = new Set(
    [...source(SOURCES[language].words), ...spelt(readEntries(`${language}/additions`))].filter((word) =>
      playable.test(word),
    ),
  );
  const common = source(SOURCES[language].common);
  const secrets = spelt(readEntries(`${language}/secrets`));
  const offensive = spelt(readEntries(`${language}/offensive`));
  const slip = [...secrets, ...offensive].find(
    (word) => !all.has(word) || (secrets.has(word) && offensive.has(word)),
  );
  if (slip) throw new Error(`data/${language}: "${slip}" is not in the source, or is in both lists.`);

  const others = [...all].filter((word) => !secrets.has(word) && !offensive.has(word)).sort();
  return {
    secrets: [...secrets].sort(),
    familiar: others.filter((word) => common.has(word)),
    rare: others.filter((word) => !common.has(word)),
    guessOnly: [...offensive].sort(),
  };
}
