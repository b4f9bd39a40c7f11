// The built-in words, for a browser's worker.
import type { OpeningBook } from "@jotto/engine";
import { dictionaryFrom, type Groups } from "./groups";
import type { Language } from "./index";

/** The bundler copies these files beside the scripts, and so needs each address written out. */
const FILES: Record<Language, { words: URL; book: URL }> = {
  en: {
    words: new URL("../generated/languages/en.json", import.meta.url),
    book: new URL("../books/en.json", import.meta.url),
  },
  es: {
    words: new URL("../generated/languages/es.json", import.meta.url),
    book: new URL("../books/es.json", import.meta.url),
  },
  fr: {
    words: new URL("../generated/languages/fr.json", import.meta.url),
    book: new URL("../books/fr.json", import.meta.url),
  },
  de: {
    words: new URL("../generated/languages/de.json", import.meta.url),
    book: new URL("../books/de.json", import.meta.url),
  },
};

const fetchJson = async <T>(address: URL) => (await (await fetch(address)).json()) as T;

export async function fetchLanguage(language: Language) {
  const { words, book } = FILES[language];
  const [groups, openingBook] = await Promise.all([fetchJson<Groups>(words), fetchJson<OpeningBook>(book)]);
  return { dictionary: dictionaryFrom(groups, language), book: openingBook };
}
