// The built-in languages, without their words, so that a browser can have this.
import { ENGLISH_SPELLING, type Spelling } from "@jotto/engine/rules";

interface Description {
  /** As its word games spell. */
  readonly spelling: Spelling;
  /** The rows of its keyboard. */
  readonly keys: readonly string[];
}

export const LANGUAGES = {
  en: { spelling: ENGLISH_SPELLING, keys: ["qwertyuiop", "asdfghjkl", "zxcvbnm"] },
  es: {
    spelling: { locale: "es", foldAccents: true },
    keys: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
  },
  fr: {
    spelling: { locale: "fr", foldAccents: true },
    keys: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  },
  de: {
    spelling: { locale: "de", foldAccents: false, respells: { ß: "ss", é: "e" } },
    keys: ["qwertzuiopü", "asdfghjklöä", "yxcvbnm"],
  },
} as const satisfies Record<string, Description>;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** Rules name no language for English. */
export const languageOf = (code?: string | null): Language =>
  LANGUAGE_CODES.find((known) => known === code) ?? "en";
