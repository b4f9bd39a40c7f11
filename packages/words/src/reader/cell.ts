// Finds the word in a cell, among its number, its article, its endings and its notes.
import { isSeriesLabel } from "./labels";
import type { Piece } from "./outline";
import { isWord, matchesOf, shareOf } from "./text";

const MARKER =
  /^(?:[-–—*+>•·◦▪●○■□☐✓➢\uf0b7\uf0a7]\s*(?:\[[ x]\]\s*)?|[(#]?\d{1,7}(?:[.):、．]+\s*|\s+(?:[-–]\s+)?)|\(?[a-z][.)]\s+)/u;
const QUOTED = /^["'“”‘’„«¡¿`*_[({]{0,4}(\p{L}[\p{L}\p{M}]*)["'“”‘’»`*_\])}]{0,4}[.,;!?]?$/u;
/** Counts, footnote marks, a note in brackets, endings ("Tisch, -e"), a gender or a second line after a word. */
const TRAILER =
  /^(\p{L}[\p{L}\p{M}\p{Cf}'’·/]*)(?:[\s*+†¹²³:=,][\s*+\d.,%-]*(?:(?<=\d)e[-+]?\d+)?|\s*\([^()]*\)|\s*\[[^[\]]*\]|\s+\/[^/]+\/|, ?(?:[-–¨~].{0,12}|der|die|das)|,? [mfn]\.?|\s*\n[^]*)$/u;

const ARTICLE = `(?:(?:de )?[ls][’'ʼ] ?|(?:to|an?|the|der|die|das|eine?|sich|el|l[aeo]s?|un[aeo]?|des|du|de la|se|il|gli|os?|as|uma?|[eirs]|de|het|een|en|ett?|att)(?:/[a-z]{1,3})? |\\(to\\) |un[’'])`;
/** Before one word that ends its item, and so never inside a sentence. */
const BEFORE_A_NOUN = String.raw`${ARTICLE}(?=[\p{L}\p{M}/]+(?:$|\s?[^\p{L}\p{M}\s]|\s\s|\s[mfn]\b))`;
const FIRST_ARTICLE = new RegExp(`^${BEFORE_A_NOUN}`, "iu");
const ONLY_ARTICLE = new RegExp(`^${ARTICLE}$`, "iu");
const ARTICLES = new RegExp(`(?<=^|[,;/.)] ?)${BEFORE_A_NOUN}`, "giu");
/** "der Stuhl, die Stühle", "das Fach, Fächer", and "der Stuhl, -ü, e" before a translation. */
const PLURAL =
  /(?<=^(?:der|die|das) (\p{L})\p{L}*(\p{L})), ?(?:die \1\p{L}*\2\p{L}{0,3}|\p{Lu}\p{Ll}+|[-–¨~]\S*(?: \p{Ll}{1,2})?)(?=$|\s)/u;
/** After a slash: "bueno/a", "acteur/trice". */
const ENDING = /^-|^(?:.{0,2}|t?rice|euse|ère|ora|innen)$/u;

export const isArticle = (text: string): boolean => ONLY_ARTICLE.test(`${text} `);

/** Drops a list's number or bullet. */
export const withoutMarker = (text: string): string => text.replace(MARKER, "");

export const hasPlural = (text: string): boolean => PLURAL.test(withoutMarker(text));

export const withoutArticles = (text: string): string =>
  withoutMarker(text).replace(PLURAL, "").replace(ARTICLES, "");

/** Whether these cells are vocabulary with articles. Among plain words, a lone "a lot" is a phrase. */
export function hasArticles(cells: string[]): boolean {
  const share = shareOf(cells, (cell) => FIRST_ARTICLE.test(withoutMarker(cell)));
  return share >= 0.15 && (share * cells.length > 1.5 || (cells.length === 1 && /[,;]/.test(cells.join())));
}

/** The word inside its number, quotes and notes, or else the text as it is. */
export function bare(text: string): string {
  if (isWord(text)) return text;
  // Several words in one cell.
  const parts = withoutMarker(text).split(/ ?\/ ?/, 1000);
  if (parts.length > 1 && parts.every(isWord)) return parts.join("/");
  if (text.length > 200) return text;
  const rest = hasPlural(text) ? withoutArticles(text) : withoutMarker(text);
  return (QUOTED.exec(text) ?? QUOTED.exec(rest) ?? TRAILER.exec(rest))?.[1] ?? (isWord(rest) ? rest : text);
}

export const holdsWord = (cell: string): boolean =>
  isWord(bare(cell)) || isWord(bare(withoutArticles(cell.slice(0, 200))));

/** Both of "color/colour". Capitals after a word in small letters are Hunspell's flags. */
function spellingsIn(text: string): string[] {
  const [first = "", ...others] = text.split("/");
  const isFlags = (part: string) => /^[A-Z]+$/.test(part) && /\p{Ll}/u.test(first);
  const words = [first, ...others.filter((part) => !ENDING.test(part) && !isFlags(part))];
  return words.every(isWord) ? words : [text];
}

const NUMBER_WITHIN = /\s\d{1,4}[.)]\s?\p{L}/u;

const separated = (text: string) =>
  matchesOf(text, NUMBER_WITHIN.test(text) ? /(?:[^\d,;.)]|[.)](?<!\d.))+/g : /[^,;|\t\n•，、]+/g);

/** "apple, pear" or "1. apple 2. pear", and no sentence that has a comma in it. */
export function isWordList(text: string): boolean {
  const items = separated(text.slice(0, 2000));
  return items.length > 1 && shareOf(items, holdsWord) > 0.7;
}

/** A cell with a word on each of its lines, as against a word above its meaning. */
export function isStack(cell: string): boolean {
  if (!cell.includes("\n")) return false;
  return shareOf(cell.split("\n", 50), (line) => isWord(withoutMarker(line))) > 0.6;
}

/** Commas and numbers separate where there are any, so that "ice cream, pear" does not give "ice". */
function itemsOf(text: string): string[] {
  const items = separated(text);
  const isSeparated = items.length > 1 && shareOf(items, (item) => item.split(/\s+/, 5).length < 5) > 0.7;
  return (isSeparated ? items : matchesOf(text, /[^\s,;|]+/g))
    .filter((item) => /\p{L}/u.test(item))
    .map(bare);
}

/** All that a piece offers as words. */
export function entriesIn({ text, isList }: Pick<Piece, "text" | "isList">): string[] {
  if (!isList) return text.includes("/") ? spellingsIn(text) : [text];
  return text.includes("/") ? itemsOf(text).flatMap(spellingsIn) : itemsOf(text);
}

const DEFINES = /\s[-–—]{1,2}\s|-\s|[:=–—→{：]|\s[([/#]|\[|\s->|\s\s(?=\S+ \S)/;
/** What marks a headword with no sign after it: capitals, a part of speech, or a change of script. */
const HEADWORDS = [
  /^\p{Lu}{2,}(?:[ '-]\p{Lu}{2,}){0,2}(?=\s+[^\s,;]+[,;]? \S)(?=.*\p{Ll})/u,
  /^\p{L}[\p{L}\p{M}]+(?=,?\s+(?:(?:n|v[ti]?|adj|adv|prep|pron|conj|det|num|art|aux|int|interj|exclam)\.|(?:n|v[ti]?)\s))/u,
  /^\p{sc=Latn}{2,}(?=(?:\s+(?:[a-z]{1,4}\.)?|(?=\p{sc=Han}))[^\p{sc=Latn}\P{L}])/u,
];

/** Around a headword: "to run", "profesor, profesora", and the number of "lead2". */
const BESIDE_HEADWORD = /^to (?=\S+$)|(?=[,1-9])(?<=^(\p{L}{3})\p{L}*)(?:, \1\p{L}*|[1-9])$/gu;

export interface Definition {
  readonly term: string;
  readonly meaning: string;
}

/** Splits "apple - a fruit", "apple: a fruit", "apple (n.) a fruit", "apple n. a fruit" and "APPLE a fruit". */
export function splitDefinition(line: string): Definition | undefined {
  if (NUMBER_WITHIN.test(line)) return undefined;
  const text = withoutMarker(line);
  for (const pattern of HEADWORDS) {
    const term = pattern.exec(text.slice(0, 200))?.[0];
    if (term) return { term, meaning: text.slice(term.length).replace(/^[\s,:=–—-]+/, "") };
  }
  const match = DEFINES.exec(text.slice(0, 60));
  if (!match) return undefined;
  const head = text.slice(0, match.index).trim();
  const term = isSeriesLabel(head) ? head : bare(head.replace(BESIDE_HEADWORD, ""));
  if (!term || /[,;\t|]/.test(term) || term.split(" ").length > 3) return undefined;
  const start = match.index + (/[([/]$/.test(match[0]) ? 0 : match[0].length);
  return {
    term,
    meaning: text
      .slice(start)
      .trim()
      .replace(/^\(([^()]*)\)$/, "$1"),
  };
}

export const isComment = (text: string): boolean => /^(?:#(?!\d)|\/\/|\/\*|[;%!]\s|--\s)/.test(text);

export const isRule = (text: string): boolean => /^[-=_*~+|:\s]{3,}$/.test(text);

/** A row that is a comment, or the names that pandas makes up. A first cell of just "#" heads a column of numbers. */
export const isNote = (cells: string[]): boolean =>
  (cells[0] !== "#" && isComment(cells[0] ?? "")) || cells.every((cell) => /^Unnamed: \d+$/.test(cell));
