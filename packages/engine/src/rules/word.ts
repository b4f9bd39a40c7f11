import { withFinalForm, type Script } from "./letters";

/** How a dictionary writes its words. Guesses are brought to the same form. */
export interface Spelling extends Script {
  /** Decides the lower case of a letter: I becomes ı in Turkish. */
  readonly locale: string;
  readonly foldAccents: boolean;
  /** Letters that it writes as others, as German word games write ß as ss. */
  readonly respells?: Readonly<Record<string, string>>;
}

export const ENGLISH_SPELLING: Spelling = { locale: "en", foldAccents: false };

/** Printer's forms, as text from a PDF has: ĳ, ŀ, ǆ, ﬁ, and the joined shapes of Arabic. */
const LIGATURES = /[ĲĳĿŀǄ-ǌǱ-ǳ\ufb00-\ufdef\ufe70-\ufefc]/g;
const CYRILLIC_APOSTROPHE = /(?<=\p{sc=Cyrl})['‘`ʼ](?=\p{sc=Cyrl})/gu;
const HEBREW_APOSTROPHE = /(?<=\p{sc=Hebr})['’](?=\p{sc=Hebr})/gu;
/** It only stretches an Arabic word. */
const TATWEEL = "\u0640";

const ACCENTS_ON_LATIN_OR_GREEK = /(?<=[\p{sc=Latn}\p{sc=Grek}])\p{M}+/gu;
/** Vowel and stress marks. They are taken from the composed form, in which أ and й are letters of their own. */
const READING_AIDS = /(?<=[\p{sc=Arab}\p{sc=Hebr}\p{sc=Cyrl}])\p{M}+/gu;

const withoutAccents = (text: string) =>
  text.normalize("NFD").replace(ACCENTS_ON_LATIN_OR_GREEK, "").normalize("NFC");

// Outside Turkish, İ lowers to an i with a second dot on top.
const lowered = (text: string, locale: string) =>
  text.trim().normalize("NFC").toLocaleLowerCase(locale).replaceAll("i\u0307", "i").normalize("NFC");

export function normalise(text: string, { locale, foldAccents, letters, respells }: Spelling): string {
  if (/^[a-z]*$/.test(text)) return text;
  if (letters === "code-points")
    return foldAccents ? withoutAccents(lowered(text, locale)) : lowered(text, locale);

  let word = lowered(
    text.replace(LIGATURES, (ligature) => ligature.normalize("NFKC")),
    locale,
  )
    .replace(CYRILLIC_APOSTROPHE, "’")
    .replace(HEBREW_APOSTROPHE, "׳")
    .replaceAll(TATWEEL, "");
  if (foldAccents)
    word = word
      .replace(READING_AIDS, "")
      .replace(/[^ñ]+/g, withoutAccents)
      .replaceAll("œ", "oe")
      .replaceAll("æ", "ae");
  for (const [letter, written] of Object.entries(respells ?? {})) word = word.replaceAll(letter, written);
  return withFinalForm(word);
}

/** As a pupil might type it who has forgotten its accents, or has no key for them. */
export const withoutMarks = (word: string, spelling: Spelling): string =>
  /^[a-z]*$/.test(word) ? word : withoutAccents(normalise(word, { ...spelling, foldAccents: true }));

/** Input methods can type full-width letters. Those that are not in `alphabet` become the ordinary ones. */
export const narrow = (text: string, alphabet: readonly string[] = []): string =>
  text.replace(/[Ａ-Ｚａ-ｚ]/g, (wide) =>
    alphabet.includes(wide.toLowerCase()) ? wide : wide.normalize("NFKC"),
  );

/** What was typed, in the form that a dictionary's words have. */
export const readTyped = (text: string, words: { spelling: Spelling; alphabet: readonly string[] }): string =>
  normalise(narrow(text, words.alphabet), words.spelling);
