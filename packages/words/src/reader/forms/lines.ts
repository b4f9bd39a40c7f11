import { bare, hasArticles, withoutArticles, withoutMarker } from "../cell";
import { COMMENT, everything, HEADING, isCapitalised, isWord, layoutOf, shareOf, type Entry } from "../entry";
import { isLabel, isWordLabel } from "../labels";
import { requireWithinLimit } from "../unreadable";
import { classify, itemsOf, type Line } from "./line";

/** Capitalised above a list that is not, or ending like a sentence: prose, not a row of words. */
function isProse({ text }: Line, lowerCase: boolean): boolean {
  if (text.length > 200) return false;
  return (
    (lowerCase && /^\P{L}{0,4}\p{Lu}/u.test(text) && /\p{L} \p{L}/u.test(text)) ||
    /^\p{Lu}\p{Ll}* \p{Ll}+ .*[.!?]$/u.test(text)
  );
}

/** Whether the first of the one-word lines names the rest. A sorted list, as a download is, begins with a word. */
function startsWithHeader([first, ...rest]: Line[]): boolean {
  const [second] = rest;
  if (first?.kind !== "word" || !second) return false;
  const standsOut = isCapitalised(first.text) && shareOf(rest, ({ text }) => isCapitalised(text)) < 0.2;
  const standsApart =
    (second.line ?? 0) - (first.line ?? 0) > 1 && (rest[1]?.line ?? 0) - (second.line ?? 0) < 2;
  if (standsOut && (isLabel(first.text) || standsApart)) return true;
  if (!isWordLabel(first.text)) return false;
  return !rest.every(({ text }) => first.text < text || first.text.localeCompare(text) < 0);
}

function formOf(source: Entry[], body: Line[]): string {
  if (shareOf(body, ({ kind }) => kind === "definition") > 0.5) return "Words with definitions";
  if (shareOf(source, ({ text }) => withoutMarker(text) !== text) > 0.5) return "Numbered or bulleted list";
  if (shareOf(body, ({ kind }) => kind === "word") > 0.5) return "One word a line";
  return body.some(({ kind }) => kind === "list") ? "Separated words" : "Words separated by spaces";
}

/** Short lines among single words may be phrases, such as "ice cream". Even ones above a last single word are likelier rows. */
function shortLinesIn(body: Line[]): "phrases" | "rows" | undefined {
  const sizes = body
    .slice(0, 1000)
    .map(({ kind, text }) => (kind === "spaced" ? withoutMarker(text).split(/\s+/, 4).length : 0));
  const hasSingle = body.some(({ kind }) => kind === "word" || kind === "definition");
  if (!hasSingle || !sizes.some(Boolean) || sizes.includes(4)) return undefined;
  return sizes.slice(0, -1).every((size) => size > 1 && size === sizes[0]) ? "rows" : "phrases";
}

/** Among words with counts, "level 95" is no heading, and "Week 3" still is. */
const COUNTED = [/^[\d.)\s]*\p{Ll}+[\s:=]+[\d.,]+$/u, /^[\d.)\s]*\p{Lu}\p{L}*[\s:=]+[\d.,]+$/u];
const HEADWORD = /^(\p{Lu}{2,})(?:$|\s+(?=\p{Lu}?\p{Ll}|[AI] )(.*))/u;
const SENTENCE = /\s(?:an?|the|to|of|or)\s|\s.*\.$/;

/** A dictionary's page: each word is in capitals, and its definition follows on that line or beneath. */
function asDictionary(source: Entry[]): Line[] | undefined {
  const lines = source.slice(0, 200).map(({ text }) => HEADWORD.exec(text));
  const defined = lines.flatMap((head, at) =>
    head ? Boolean(head[2]) || SENTENCE.test(source[at + 1]?.text ?? "") : [],
  );
  if (defined.length < Math.max(2, lines.length / 5) || shareOf(defined, Boolean) < 0.7) return undefined;
  return source.map((entry, at) => {
    const [, text, meaning = source[at + 1]?.text] = HEADWORD.exec(entry.text) ?? [];
    if (text) return { line: entry.line, text, meaning, kind: "word" };
    return /^\p{Lu}{2}/u.test(entry.text) ? classify(entry) : { ...entry, kind: "comment" };
  });
}

/** Articles and counts are known by being on many lines. */
function classifyAll(source: Entry[]): Line[] {
  const texts = source.map(({ text }) => text);
  const counted = COUNTED.find((shape) => shareOf(texts, (text) => shape.test(text)) > 0.6);
  const entries = hasArticles(texts)
    ? source.map(({ line, text }) => ({ line, text: withoutArticles(text) }))
    : source;
  return entries.map((entry, at) =>
    counted?.test(entry.text)
      ? { line: entry.line, text: bare(entry.text), kind: "word" }
      : classify(entry, entries[at - 1], entries[at + 1]),
  );
}

/** Free text. Each line is judged beside the others: among single words, a line of several is a heading or a phrase. */
export function readLines(source: Entry[]) {
  const headwords = asDictionary(source);
  const lines = headwords ?? classifyAll(source);
  const body = lines.filter(({ kind }) => kind !== "heading" && kind !== "comment");
  const oneALine = shareOf(body, ({ kind }) => kind === "word" || kind === "definition") > 0.5;
  const mostlyWords = body.length > 4 && shareOf(body, ({ kind }) => kind === "word") > 0.8;
  const lowerCase = shareOf(body, ({ text }) => /^\P{L}{0,8}\p{Ll}/u.test(text)) >= 0.5;
  const explained =
    body.length > 2 && shareOf(body, ({ text }) => /\s(?:a|an|the|to|of|or)\s/.test(text)) > 0.5;
  const grouped = shareOf(body, ({ meaning }) => /^(?:\p{L}+[,;] ?){2}/u.test(meaning ?? "")) > 0.7;
  const short = oneALine || explained ? undefined : shortLinesIn(body);
  const header = startsWithHeader(body) ? body[0] : undefined;

  function take(everyWord: boolean): Entry[] {
    let count = 0;
    return lines.flatMap((entry): Entry | Entry[] => {
      const { line, text, kind, meaning } = entry;
      const split = (content: string) => {
        const items = itemsOf(content);
        requireWithinLimit((count += items.length));
        return items.map((item) => ({ line, text: item }));
      };
      if (kind === "comment") return { line, text, leftOut: COMMENT };
      if (kind === "heading" || (entry === header && !everyWord)) return { line, text, leftOut: HEADING };
      if (kind === "word") return entry;
      if (kind === "definition") {
        if (mostlyWords && lowerCase && isCapitalised(text))
          return { line, text: `${text}: ${meaning}`, leftOut: COMMENT };
        return grouped && everyWord ? split(meaning ?? "") : entry;
      }
      if (explained && everyWord) return split(text);
      if (explained) {
        const term = text.slice(0, 80).replace(/(?<=\p{L})\s.*/u, "");
        return split(term).map((item) => ({ ...item, meaning: text.slice(term.length).trim() }));
      }
      const isList = kind === "list" && shareOf(itemsOf(text), isWord) > 0.7;
      if (isList) return split(text);
      if ((oneALine || (short && !everyWord)) && text.length < 200) return entry;
      return body.length > 1 && isProse(entry, lowerCase) ? { line, text, leftOut: HEADING } : split(text);
    });
  }

  if (headwords) {
    // "MONDAY cat dog hen" looks the same, though no such list is long.
    const pieces =
      source.length > 100
        ? []
        : source.flatMap(({ line, text }) => itemsOf(text).map((text) => ({ line, text })));
    const capitals = { value: "first", label: "The words in capitals", entries: take(false) };
    return layoutOf("Words with definitions", capitals, ...(pieces.length > 0 ? [everything(pieces)] : []));
  }
  const form = explained ? "Words with definitions" : formOf(source, body);
  if (!header && !explained && !grouped && !short) return layoutOf(form, everything(take(false)));
  const unheaded = header && `Without the heading "${header.text.slice(0, 40)}"`;
  const label = unheaded ?? (short ? "The lines of one word" : "The first word of each line");
  const first = { value: "first", label, entries: take(false) };
  const all = everything(take(true));
  // "Animals: cat, dog, hen" lists its words after the colon, and "big: large, huge, vast" before it.
  return layoutOf(form, ...((grouped && !lowerCase) || short === "rows" ? [all, first] : [first, all]));
}
