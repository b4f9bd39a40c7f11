// Lines of text. A line's place is its markup, and then its shape: a word, a term with its definition, or a sentence.
import {
  bare,
  hasArticles,
  isComment,
  isNote,
  isRule,
  isWordList,
  splitDefinition,
  withoutArticles,
  withoutMarker,
  type Definition,
} from "../cell";
import type { Label } from "../codes";
import {
  isAboutTheFile,
  isLabel,
  isPartOfSpeech,
  isRelatedLabel,
  isSeriesLabel,
  isTitle,
  isWordLabel,
  wordLabelRank,
} from "../labels";
import type { Outline, Piece, PlaceInFile, Row } from "../outline";
import { isCapitalised, isWord, sampleOf, shareOf, type TextLine } from "../text";

export const heading = (level: number): PlaceInFile => ({
  id: `heading-${level}`,
  label: { code: "headings", level },
  above: { depth: level, as: "heading" },
});

export const KINDS = {
  titles: { id: "titles", label: { code: "titles" }, above: { depth: 7, as: "heading" } },
  plain: { id: "lines", label: { code: "lines" }, above: { depth: 8, as: "line" } },
  numbered: { id: "numbered", label: { code: "numbered" }, above: { depth: 9, as: "line" } },
  bullets: { id: "bullets", label: { code: "bullets" }, above: { depth: 9, as: "line" } },
  indented: { id: "indented", label: { code: "indented" } },
  notes: { id: "notes", label: { code: "notes" }, aside: "comment" },
  side: { id: "side", label: { code: "side" }, aside: "side-section" },
  // With no other words in the file, these are split into words.
  sentences: {
    id: "sentences",
    label: { code: "sentences" },
    aside: "phrase",
    above: { depth: 8, as: "line" },
  },
  header: { id: "header", label: { code: "header" }, aside: "heading", above: { depth: 7, as: "heading" } },
  meanings: { id: "meanings", label: { code: "meanings" }, aside: "phrase" },
  definitions: { id: "definitions", label: { code: "definitions" }, aside: "phrase" },
} satisfies Record<string, PlaceInFile>;

export interface Line extends TextLine {
  readonly row: Row;
  /** These two are given where a document's own markup says so. */
  readonly kind?: PlaceInFile;
  readonly definition?: Definition;
}

const SENTENCE = /\s(?:an?|the|to|of|or)\s/;
const SMALL_WORD = /(?:^|\s)(?:an?|the|to|of|or|and|with|in|is|that)\s/i;
const HEADWORD = /^(?<term>\p{Lu}{2,})\s+(?<meaning>\S*\p{Ll}.*)/u;
const COUNTED = [/^[\d.)\s]*\p{Ll}+[\s:=]+[\d.,]+$/u, /^[\d.)\s]*\p{Lu}\p{L}*[\s:=]+[\d.,]+$/u];

const isTitleCase = (text: string) => /^\p{Lu}\p{Ll}/u.test(text);
const gap = (above?: Pick<Row, "line">, below?: Pick<Row, "line">) =>
  (below?.line ?? 0) - (above?.line ?? 0) > 1;
const startsLow = (text = "") => /^\P{L}{0,8}\p{Ll}/u.test(text);

/** "word", "word count" or "Word", above the words. A sorted list, as a download is, begins with a word. */
function isHeader([first, ...rest]: Line[]): boolean {
  const labels =
    first?.text
      .slice(0, 200)
      .replaceAll('"', "")
      .split(/[\s,;]+/) ?? [];
  if (!first || !labels.every(isLabel)) return false;
  if (labels.length > 1)
    return rest[0] ? /\d/.test(rest[0].text) : labels.some(isWordLabel) && !first.text.includes(" ");
  const standsOut = isCapitalised(bare(first.text)) && shareOf(rest, ({ text }) => startsLow(text)) > 0.8;
  const isSorted = () => rest.every(({ text }) => first.text < text || first.text.localeCompare(text) < 0);
  const standsApart = isCapitalised(first.text) && gap(first, rest[0]) && !gap(rest[0], rest[1]);
  return rest.length > 0 && (standsOut || standsApart || (labels.some(isWordLabel) && !isSorted()));
}

/** A heading with no markup is known by a colon, a rule beneath it, what it says, or a gap beside a capital. */
function isHeading({ text }: Line, at: number, lines: Line[], isGlossary: boolean): boolean {
  const next = lines[at + 1];
  if (text.endsWith(":")) return true;
  if (!next || next.text.startsWith(":")) return false;
  if (/^(?:={3,}|-{3,})$/.test(next.text) && (at === 0 || !startsLow(text) || gap(lines[at - 1], lines[at])))
    return true;
  if (!isWord(text))
    return (
      /^(?:\[[\p{L}\d ]+\]$|[=-]{2,} ?\p{L})/u.test(text) ||
      (isTitle(text) && !text.includes(":") && /^[^\p{Ll}]|\d|^\S+ \S+$/u.test(text))
    );
  if (isGlossary || !isCapitalised(text)) return false;
  const isInCapitals = (one?: Line) => /^\p{Lu}{3,}$/u.test(one?.text ?? "");
  // In a long list, such words are abbreviations.
  if (lines.length < 500 && [lines[0], lines[at]].every(isInCapitals) && /^\p{Ll}+$/u.test(next.text))
    return true;
  const before = lines[at - 1];
  const line = lines[at];
  const standsApart = before
    ? gap(before, line) && !gap(line, next)
    : gap(line, next) && !gap(next, lines[at + 2]);
  return startsLow(next.text) && (standsApart || isWordList(next.text)) && !SENTENCE.test(next.text);
}

function kindOf(line: Line, at: number, lines: Line[], isGlossary: boolean, counted?: RegExp): PlaceInFile {
  const { text, isIndented } = line;
  if (/^:\s/.test(text)) return KINDS.definitions;
  if (line.kind) return line.kind;
  if (!isWord(text) && (isNote([text]) || isComment(text) || isRule(text))) return KINDS.notes;
  // Among words with counts, "level 95" is no heading, and "Week 3" still is.
  if (!counted?.test(text) && isHeading(line, at, lines, isGlossary)) return KINDS.titles;
  if (isIndented) return KINDS.indented;
  if (isWord(text) || withoutMarker(text) === text) return KINDS.plain;
  return /^[(#]?[\da-z]/.test(text) ? KINDS.numbered : KINDS.bullets;
}

/** What stands under "License", or under each entry's "Synonyms", is not the list. */
function setSectionsAside(lines: Line[], kinds: PlaceInFile[]): void {
  const headings: { at: number; text: string; kind: PlaceInFile }[] = [];
  kinds.forEach((kind, at) => {
    if (kind.above?.as === "heading") headings.push({ at, kind, text: lines[at]?.text ?? "" });
  });
  const areRelated = headings.filter(({ text }) => isRelatedLabel(text)).length > 1;
  for (const level of new Set(headings.map(({ kind }) => kind.id))) {
    const peers = headings.filter(({ kind }) => kind.id === level);
    const isMarked = level.startsWith("heading");
    const isAside = ({ text }: { text: string }) =>
      (areRelated && isRelatedLabel(text)) || (isMarked && isAboutTheFile(text));
    const [first, last] = [
      peers.findIndex((one) => !isAside(one)),
      peers.findLastIndex((one) => !isAside(one)),
    ];
    peers.forEach((peer, index) => {
      if (!isAside(peer)) return;
      // Between other headings, "License" may be one more entry.
      if (index < first || index > last) kinds[peer.at] = KINDS.notes;
      const beneath = kinds[peer.at + 1];
      // With no markup, only a run of marked lines shows where the section ends.
      const isWithin = (at: number) =>
        at < lines.length &&
        lines[at]?.kind?.above?.as !== "heading" &&
        (isMarked || (kinds[at] === beneath && beneath !== KINDS.plain));
      for (let at = peer.at + 1; isWithin(at); at++) if (!kinds[at]?.aside) kinds[at] = KINDS.side;
    });
  }
}

interface Shaped {
  readonly line: Line;
  readonly kind: PlaceInFile;
  readonly text: string;
  readonly shape: "word" | "term" | "list" | "several";
  readonly meaning?: string;
}

function shapeOf(line: Line, kind: PlaceInFile, text: string, hasHeadwords: boolean): Shaped {
  if (isWord(text)) return { line, kind, text, shape: "word" };
  const headword = hasHeadwords ? HEADWORD.exec(text)?.groups : undefined;
  const { term, meaning } = line.definition ?? splitDefinition(text) ?? headword ?? {};
  const word = isSeriesLabel(text) && kind.above?.as === "heading" ? text : bare(text);
  if (
    term &&
    (!isWord(word) || /\p{L} \p{L}/u.test(meaning ?? "")) &&
    !(meaning && kind.aside && kind !== KINDS.side)
  )
    return { line, kind, text: term, meaning, shape: "term" };
  if (isWord(word) || !/[\s,;|，、]/.test(word)) return { line, kind, text: word, shape: "word" };
  // "apple NN 120", from a corpus.
  const tagged = /^(\p{L}+)\s+(?:[A-Z]{2,4}\s+[\d.,]+|(?:noun|verb|adjective|adverb)\s*[ABC]?[\d.,]*)$/u.exec(
    withoutMarker(text),
  )?.[1];
  return tagged
    ? { line, kind, text: tagged, shape: "word" }
    : { line, kind, text, shape: isWordList(text) ? "list" : "several" };
}

const isSingle = ({ shape }: Shaped) => shape === "word" || shape === "term";

/** How the lines of one kind are to be read, as most of them show. `elsewhere` counts the words in lines of other kinds. */
function habitsOf(lines: Shaped[], elsewhere: number) {
  const singles = shareOf(lines, isSingle);
  const top = lines.slice(0, 1000);
  const sizes = top.map(({ shape, text }) =>
    shape === "several" ? withoutMarker(text).split(/\s+/, 4).length : 0,
  );
  const terms = top.filter(({ shape }) => shape === "term");
  const areSentences = shareOf(lines, ({ text }) => (elsewhere > 1 ? SMALL_WORD : SENTENCE).test(text)) > 0.5;
  // Even lines above a last single word are likelier rows of words than phrases.
  const areEven = sizes.slice(0, -1).every((size) => size > 1 && size === sizes[0]);
  const isExplained = areSentences && lines.length > 2 && singles < 0.2 && elsewhere < lines.length / 3;
  return {
    /** "Word: brisk" and "Meaning: quick", again and again. */
    hasFields: new Set(terms.map(({ text }) => text)).size <= Math.min(12, terms.length / 2),
    isDictionary: top.length > 2 && terms.filter(({ text }) => isWord(text)).length > top.length / 2,
    isLowerCase: shareOf(lines, ({ text }) => startsLow(text)) >= 0.5,
    isMostlyWords: lines.length > 4 && shareOf(lines, ({ shape }) => shape === "word") > 0.8,
    /** Among sentences, "stern, gloomy" is one more of them. */
    isProse:
      shareOf(lines, ({ shape }) => shape === "several") >=
      2 * shareOf(lines, ({ shape }) => shape === "list"),
    /** "apple a red fruit", with nothing between the two. */
    isExplained,
    /** A line of several words is a phrase or a sentence, and no row of words. */
    hasPhrases:
      (areSentences && elsewhere > 1) ||
      (singles >= (areEven ? 0.5 : 0.4) && lines.length > 2) ||
      (singles > 0 && !sizes.includes(4) && !areEven),
  };
}

type Habits = ReturnType<typeof habitsOf>;

function isRowOfWords({ text }: Shaped, { hasPhrases, isLowerCase }: Habits): boolean {
  if (text.length > 200) return !/[.!?]["”]?$/.test(text);
  const beginsAsSentence = /^\p{Lu}\p{Ll}*,? \p{Ll}/u.test(withoutMarker(text));
  const standsOut = isLowerCase && !startsLow(text) && /\p{Lu}.*\p{L} \p{L}/u.test(text);
  return !hasPhrases && !beginsAsSentence && !standsOut;
}

/** "Week 1: cat, dog" and "Animals: cat, dog, hen" name their words, and define nothing. */
function namesList(term: string, rest: string, { isDictionary }: Habits): boolean {
  if (isTitle(term) || (wordLabelRank(term) > 1 && !isDictionary))
    return /^\p{L}+(?:[,;]|(?: \p{L}+){2})/u.test(rest) && !SENTENCE.test(` ${rest}`);
  return isTitleCase(term) && /^(?:\p{L}+[,;] ?){2}/u.test(rest);
}

/** "Name: ____" at the top of a worksheet, or "Note: by Friday" among its words. */
function isRemark({ line, text, meaning }: Shaped, { isMostlyWords, isLowerCase }: Habits): boolean {
  const isFormField = (line.line ?? 0) < 6 && isLabel(text) && !SENTENCE.test(` ${meaning}`);
  return isTitleCase(text) && (isFormField || (isMostlyWords && isLowerCase));
}

function addTerm(outline: Outline, term: Shaped, habits: Habits): void {
  const { kind, text, meaning = "" } = term;
  const { row } = term.line;
  const addHead = (where: PlaceInFile) =>
    outline.add({ place: outline.place(where), row, at: 0, text, meaning });
  const addRest = (where: PlaceInFile, isList: boolean) =>
    outline.add({ place: outline.place(where), row, at: 1, text: isList ? meaning : bare(meaning), isList });
  const [whole = ""] = row.cells;
  row.cells =
    meaning && whole.endsWith(meaning) ? [whole.slice(0, -meaning.length).trim(), meaning] : [text, meaning];
  if (habits.hasFields && !isSeriesLabel(text))
    return addRest(
      { id: text.toLowerCase(), label: { code: "field", name: text }, name: text, beside: "fields" },
      isWordList(meaning),
    );
  if (namesList(text, meaning, habits)) {
    addHead(KINDS.titles);
    return addRest(kind.above?.as === "heading" ? KINDS.plain : kind, true);
  }
  if (isRemark(term, habits)) return addHead(KINDS.notes);
  addHead(kind);
  if (/\p{L}/u.test(meaning)) addRest(KINDS.meanings, true);
}

/** The last word of a sentence may have a line to itself. */
function endsSentence(
  above: Piece | undefined,
  { line, kind, text }: Shaped,
  next: Shaped | undefined,
): boolean {
  if (above?.place.id !== KINDS.sentences.id || kind !== KINDS.plain || !next || next.kind === kind)
    return false;
  return /(?:\s\S+){5}(?<![.!?:])$/.test(above.text.slice(-200)) && startsLow(text) && !gap(above.row, line);
}

function addLine(outline: Outline, shaped: Shaped, next: Shaped | undefined, habits: Habits): void {
  const { kind, text, shape } = shaped;
  const above = outline.pieces.at(-1);
  const add = (where: PlaceInFile, isList: boolean) =>
    outline.add({ place: outline.place(where), row: shaped.line.row, at: 0, text, isList });
  if (shape === "term") return addTerm(outline, shaped, habits);
  if (endsSentence(above, shaped, next)) return add(KINDS.sentences, true);
  if (kind.above?.as === "heading" || kind === KINDS.notes) return add(kind, false);
  const isGloss = shape === "list" && habits.isProse && habits.hasPhrases && text.split(/[,;]/, 4).length < 4;
  if (kind !== KINDS.definitions && !isGloss) {
    if (shape !== "several") return add(kind, shape === "list");
    if (habits.isExplained) {
      const [, term = "", meaning] = /^(\S+)\s+(.*)/.exec(withoutMarker(text)) ?? [];
      return addTerm(outline, { ...shaped, text: bare(term), meaning }, { ...habits, hasFields: false });
    }
    if (isRowOfWords(shaped, habits)) return add(kind, true);
  }
  add(kind === KINDS.definitions ? kind : KINDS.sentences, true);
  if (above && !above.isList && !habits.isMostlyWords) above.meaning ??= text.replace(/^:\s+/, "");
}

/** Gives the function that adds each line, so that a document's tables can go between them. */
export function lineReader(outline: Outline, lines: Line[]): (at: number) => void {
  const texts = sampleOf(lines).map(({ text }) => text);
  const counted = COUNTED.find((shape) => shareOf(texts, (text) => shape.test(text)) > 0.6);
  const hasHeadwords = lines.length > 1 && shareOf(texts, (text) => HEADWORD.test(text)) >= 0.7;
  const clean = hasArticles(texts) ? withoutArticles : (text: string) => text;
  const isGlossary = shareOf(texts, (text) => SMALL_WORD.test(text) && !/[,;].*[,;]/.test(text)) >= 0.25;
  // A list of the parts of speech names each once.
  const tags = texts.filter(isPartOfSpeech);
  const hasTags = tags.length > texts.length / 10 && new Set(tags).size < tags.length;
  const kinds = lines.map((line, at) =>
    hasTags && isPartOfSpeech(line.text) ? KINDS.notes : kindOf(line, at, lines, isGlossary, counted),
  );
  setSectionsAside(lines, kinds);
  const first = kinds.indexOf(KINDS.plain);
  if (isHeader(lines.slice(0, 2000).filter((_, at) => kinds[at] === KINDS.plain)))
    kinds[first] = KINDS.header;
  const shaped = lines.map((line, at) =>
    shapeOf(line, kinds[at] as PlaceInFile, clean(line.text), hasHeadwords),
  );

  const sample = sampleOf(shaped);
  const habits = new Map<string, Habits>();
  function habitsFor({ id }: PlaceInFile): Habits {
    const others = sample.filter((one) => one.kind.id !== id && isSingle(one) && one.kind !== KINDS.titles);
    const found = habitsOf(
      shaped.filter(({ kind }) => kind.id === id),
      (others.length * shaped.length) / sample.length,
    );
    habits.set(id, found);
    return found;
  }
  return (at) => {
    const line = shaped[at] as Shaped;
    addLine(outline, line, shaped[at + 1], habits.get(line.kind.id) ?? habitsFor(line.kind));
  };
}

export function readLines(outline: Outline, source: readonly TextLine[], name: Label = ""): void {
  const lines = source.map(({ line, text, isIndented }) => ({
    line,
    text,
    isIndented,
    row: { line, cells: [text] },
  }));
  outline.addPart(
    name,
    "lines",
    lines.map(({ row }) => row),
  );
  const add = lineReader(outline, lines);
  lines.forEach((_, at) => add(at));
}
