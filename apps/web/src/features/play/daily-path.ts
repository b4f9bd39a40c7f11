import type { Language } from "@jotto/words/languages";

/**
 * A link to a daily word opens the same word for everyone. With a number and no language it is English, as such links
 * always were. Only the bare address follows its reader.
 */
export function dailyPathOf(language: Language, number?: number | null): string {
  if (typeof number !== "number") return `/daily?language=${language}`;
  return `/daily?number=${number}${language === "en" ? "" : `&language=${language}`}`;
}
