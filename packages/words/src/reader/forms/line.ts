import { isCapitalised, isWord, piecesOf, shareOf, type Entry } from "../entry";
import { isLabel, isPartOfSpeech, isSeriesLabel, isTitle, isWordLabel, wordLabelRank } from "../labels";
import { bare, isComment, isRule, withoutMarker } from "../cell";

type Kind = "word" | "definition" | "list" | "spaced" | "heading" | "comment";
export interface Line extends Entry {
  kind: Kind;
}

const LIST_SEPARATOR = /[,;|\t•，、]/;
const NUMBER_WITHIN = /\s\d{1,4}[.)]\s?\p{L}/u;
const DEFINES = /\s[-–—]{1,2}\s|-\s|[:=–—→{]|\s[([/#]|\s->|\s\s(?=\S+ \S)/;
const HEADWORD = /^\p{Lu}{2,}(?:[ '-]\p{Lu}{2,}){0,2}(?=\s+[^\s,;]+[,;]? \S)(?=.*\p{Ll})/u;

/** Splits "apple - a fruit", "apple: a fruit", "apple (n.) a fruit", "apple n. a fruit" and "APPLE a fruit". */
export function splitDefinition(line: string): { term: string; meaning: string } | undefined {
  const text = withoutMarker(line);
  const [first = "", second = ""] = text.slice(0, 80).split(/\s+/, 2);
  const namesPart = isWord(first) && isPartOfSpeech(second) && (second.endsWith(".") || second.length < 3);
  const word = namesPart ? first : HEADWORD.exec(text.slice(0, 200))?.[0];
  if (word) return { term: word, meaning: text.slice(word.length).replace(/^[\s:=–—-]+/, "") };

  const match = DEFINES.exec(text.slice(0, 60));
  if (!match) return undefined;
  const head = text.slice(0, match.index).trim();
  const term = isSeriesLabel(head) ? head : bare(head);
  if (!term || /[,;\t|]/.test(term) || term.split(" ").length > 3) return undefined;
  return { term, meaning: text.slice(match.index + match[0].length).trim() };
}

/** Commas and numbers separate where there are any, so that "ice cream, pear" does not give "ice". */
export function itemsOf(text: string): string[] {
  const spaced = () => piecesOf(text, /[^\s,;|]+/g);
  const separated = NUMBER_WITHIN.test(text)
    ? piecesOf(text, /(?:[^\d,;.)]|[.)](?<!\d.))+/g)
    : piecesOf(text, /[^,;|\t•，、]+/g);
  const isSeparated =
    separated.length > 1 && shareOf(separated, (piece) => piece.split(/\s+/, 5).length < 5) > 0.7;
  return (isSeparated ? separated : spaced()).filter((piece) => /\p{L}/u.test(piece)).map(bare);
}

/** "Week 1: cat, dog" and "Words: cat, dog" name their words, and define nothing. */
const namesList = (term: string): boolean =>
  isTitle(term) || term === "words" || (wordLabelRank(term) > 1 && isCapitalised(term));

/** "Name: ____" at the top of a worksheet, unless a definition follows. */
const isFormField = ({ line, text }: Entry): boolean =>
  (line ?? 0) < 6 &&
  /^(?:name|date|class|teacher|source|title|author):\s?(?!\s?(?:an?|the|to|what) )/i.test(text);

/** "word count" above lines of a word and its figures, or a CSV header with nothing under it. */
function isColumnHeader({ line, text }: Entry, next?: Entry): boolean {
  const labels = text.slice(0, 200).split(/[\s,;]+/);
  if (line !== 1 || labels.length < 2 || !labels.every(isLabel)) return false;
  return next ? /\d/.test(next.text) : labels.some(isWordLabel) && !text.includes(" ");
}

function isHeading(entry: Entry, previous?: Entry, next?: Entry): boolean {
  const { line, text } = entry;
  if (!next) return isColumnHeader(entry) || text.endsWith(":");
  if (/^(?:={3,}|-{3,})$/.test(next.text) && (line === 1 || !/^\p{Ll}+$/u.test(text))) return true;
  if (!isWord(text))
    return (
      text.endsWith(":") ||
      /^(?:\[[\p{L}\d ]+\]$|[=-]{2,} ?\p{L})/u.test(text) ||
      isFormField(entry) ||
      isColumnHeader(entry, next)
    );
  // A lone word heads a section when a numbered list follows, or lower-case words after a gap.
  const afterGap = previous && (line ?? 0) - (previous.line ?? 0) > 1 && (next.line ?? 0) - (line ?? 0) === 1;
  return (
    isCapitalised(text) &&
    (/^(?:1[.)]|[-*•] )/.test(next.text) || (!!afterGap && /^\p{Ll}+$/u.test(next.text)))
  );
}

/** What a line is, as far as it and its neighbours tell. */
export function classify(entry: Entry, previous?: Entry, next?: Entry): Line {
  const { line, text } = entry;
  const as = (kind: Kind, content = text): Line => ({ line, text: content, kind });
  if (isHeading(entry, previous, next)) return as("heading");
  if (isWord(text)) return as("word");
  if (isComment(text) || isRule(text)) return as("comment");

  const parts = NUMBER_WITHIN.test(text) ? undefined : splitDefinition(text);
  if (parts && namesList(parts.term))
    return itemsOf(parts.meaning).length > 2 || parts.meaning.includes(",")
      ? as("list", parts.meaning)
      : as("heading");
  if (next && isTitle(text) && /^[^\p{Ll}]|\d|^\S+ \S+$/u.test(text)) return as("heading");
  if (isWord(bare(text)))
    return { ...as("word", bare(text)), meaning: /\(([^()]+ [^()]+)\)$/.exec(text)?.[1] };
  if (parts) return { ...as("definition", parts.term), meaning: parts.meaning };
  if (LIST_SEPARATOR.test(text) || NUMBER_WITHIN.test(text)) return as("list");
  const [first = "", second = "", third] = withoutMarker(text).split(/\s+/, 3);
  const isTagged = isPartOfSpeech(second) || (third !== undefined && /^[A-Z]{2,4}$/.test(second));
  if ((next ?? previous) && isTagged && !/\p{L}/u.test(third ?? "")) return as("word", first);
  return as(/\s/.test(text) ? "spaced" : "word");
}
