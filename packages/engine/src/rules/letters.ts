// What a letter is. Everything that counts, scores or draws letters asks this module.
// `Intl.Segmenter` follows its runtime's version of Unicode, so a server and a browser could count one word differently.
import { splitGraphemes } from "unicode-segmenter/grapheme";

/** A dictionary's spelling says this, and so do the rules of a game that is played with it. */
export interface Script {
  /**
   * By default a letter is what a reader calls one. With "code-points" it is one code point, as in the
   * dictionaries of version 1.0.0, whose games must keep their scores.
   */
  readonly letters?: "graphemes" | "code-points";
}

export interface Lettering {
  /** A word's letters as they are written there. */
  readonly tilesOf: (word: string) => string[];
  /** The same, each in the one form that is scored: σ for ς. */
  readonly lettersOf: (word: string) => string[];
  /** Those letters joined. Two words that agree in this are typed alike. */
  readonly plainOf: (word: string) => string;
  readonly lengthOf: (word: string) => number;
  readonly hasRepeats: (word: string) => boolean;
  readonly isLetters: (text: string) => boolean;
  readonly alphabetOf: (words: readonly string[]) => Set<string>;
}

/** Written inside a word, and no letter: joiners, Catalan's l·l, Ukrainian's apostrophe and Hebrew's geresh. */
const SIGNS = /\u200c|\u200d|ʼ|(?<=l)·(?=l)|(?<=\p{sc=Cyrl})’(?=\p{sc=Cyrl})|(?<=\p{sc=Hebr})׳/gu;

const [FINALS, USUALS] = ["ςךםןףץ", "σכמנפצ"];
const FINAL = new RegExp(`[${FINALS}]`, "g");
/** פ is left out, since it ends the words in which it is said as p. */
const AT_THE_END = /[σכמנצ](?=\p{M}*$)/u;

/** Text with none of these has one code point to a letter, and is spared the segmenter, which is slow. */
const MAY_JOIN = /[^\p{LC}\p{Ideographic}א-תء-يٱ-ۓ가-힣]/u;
const BEYOND_A_TO_Z = /[^a-z]/;

export const graphemesOf = (text: string): string[] =>
  Array.from(MAY_JOIN.test(text) ? splitGraphemes(text) : text);

const withoutSigns = (word: string) => (BEYOND_A_TO_Z.test(word) ? word.replace(SIGNS, "") : word);

const inUsualForms = (word: string) => word.replace(FINAL, (final) => USUALS[FINALS.indexOf(final)]!);

/** Gives a word's last letter the form that it takes at an end. */
export const withFinalForm = (word: string): string =>
  word.replace(AT_THE_END, (usual) => FINALS[USUALS.indexOf(usual)]!);

export const isRightToLeft = (text: string): boolean =>
  /[\p{sc=Hebr}\p{sc=Arab}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}]/u.test(text);

/** For a word inside an English sentence. One that runs right to left would otherwise carry the figures beside it along. */
export const setApart = (word: string): string => (isRightToLeft(word) ? `\u2067${word}\u2069` : word);

function letteringBy(
  split: (text: string) => string[],
  bare: (word: string) => string,
  plainOf: (word: string) => string,
): Lettering {
  const lettersOf = (word: string) => split(plainOf(word));
  // Called for every word of a large list, so it splits only those that need it.
  const lengthOf = (word: string) => (BEYOND_A_TO_Z.test(word) ? split(bare(word)) : word).length;
  return {
    tilesOf: (word) => split(bare(word)),
    lettersOf,
    plainOf,
    lengthOf,
    hasRepeats: (word) => new Set(lettersOf(word)).size < lengthOf(word),
    isLetters: (text) => /^\p{L}[\p{L}\p{M}]*$/u.test(bare(text)),
    alphabetOf(words) {
      const text = plainOf(words.join(""));
      return new Set(MAY_JOIN.test(text) ? words.flatMap(lettersOf) : text);
    },
  };
}

const asItIs = (word: string) => word;
const BY_CODE_POINT = letteringBy((text) => Array.from(text), asItIs, asItIs);
const AS_READ = letteringBy(graphemesOf, withoutSigns, (word) =>
  BEYOND_A_TO_Z.test(word) ? inUsualForms(withoutSigns(word)) : word,
);

export const lettering = ({ letters }: Script = {}): Lettering =>
  letters === "code-points" ? BY_CODE_POINT : AS_READ;

export const { lettersOf, lengthOf, hasRepeats } = AS_READ;
