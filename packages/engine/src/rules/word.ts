/** How a dictionary writes its words. Guesses are brought to the same form. */
export interface Spelling {
  /** Decides the lower case of a letter: I becomes ı in Turkish. */
  readonly locale: string;
  readonly foldAccents: boolean;
}

export const ENGLISH_SPELLING: Spelling = { locale: "en", foldAccents: false };

/** A letter is one code point of the NFC form. */
export const lettersOf = (word: string): string[] => Array.from(word);

/** Called for every word of a large list, so it splits only those that need it. */
export const lengthOf = (word: string): number =>
  (/[\ud800-\udbff]/.test(word) ? lettersOf(word) : word).length;

export const hasRepeats = (word: string): boolean => new Set(word).size < lengthOf(word);

/** Marks count as letters, since scripts such as Devanagari write their vowels with them. */
export const isLetters = (text: string): boolean => /^\p{L}[\p{L}\p{M}]*$/u.test(text);

const ACCENTS_ON_LATIN_OR_GREEK = /(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu;

export function normalise(text: string, { locale, foldAccents }: Spelling): string {
  // Outside Turkish, İ lowers to an i with a second dot on top.
  const lower = text.trim().normalize("NFC").toLocaleLowerCase(locale).replaceAll("i\u0307", "i");
  const folded = foldAccents ? lower.normalize("NFD").replace(ACCENTS_ON_LATIN_OR_GREEK, "") : lower;
  return folded.normalize("NFC");
}

/** Input methods can type full-width letters. Those that are not in `alphabet` become the ordinary ones. */
export const narrow = (text: string, alphabet: readonly string[] = []): string =>
  text.replace(/[Ａ-Ｚａ-ｚ]/g, (wide) =>
    alphabet.includes(wide.toLowerCase()) ? wide : wide.normalize("NFKC"),
  );

/** What was typed, in the form that a dictionary's words have. */
export const readTyped = (text: string, words: { spelling: Spelling; alphabet: readonly string[] }): string =>
  normalise(narrow(text, words.alphabet), words.spelling);
