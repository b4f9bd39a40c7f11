import type { Language } from "@jotto/words/languages";

/**
 * A link to a daily word opens the same word for everyone. With a number and no language it is English.
 * Only a bare `/daily` uses the reader's language.
 */
export function dailyPathOf(language: Language, number?: number | null): string {
  if (typeof number !== "number") return `/daily?language=${language}`;
  return `/daily?number=${number}${language === "en" ? "" : `&language=${language}`}`;
}
