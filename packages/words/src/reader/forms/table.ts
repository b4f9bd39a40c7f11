// Rows of cells from any source. Each column is a place, and so are the rows above the data.
import {
  bare,
  hasArticles,
  holdsWord,
  isNote,
  isRule,
  isStack,
  isWordList,
  splitDefinition,
  withoutArticles,
  withoutMarker,
} from "../cell";
import type { Label, Reason } from "../codes";
import {
  isCalendarName,
  isLabel,
  isMeaningLabel,
  isPartOfSpeech,
  isSeriesLabel,
  isTableCaption,
  isWordLabel,
  wordLabelRank,
} from "../labels";
import type { Outline, Piece, Row } from "../outline";
import { isCapitalised, isNumber, isWord, sampleOf, shareOf } from "../text";
import { readLines } from "./lines";

const MOST_COLUMNS = 1000;

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const isListName = (text: string): boolean => isSeriesLabel(text) || isCalendarName(text);
/** A document's table has no name but its number. */
const isOwnName = (text: string, name: Label): boolean =>
  typeof name === "string" ? text === name : isTableCaption(text);

function isHeader(row: Row, below: Row[], first: boolean, sheet: Label): boolean {
  const cells = filled(row);
  if (cells.length === 1 && first)
    return (
      below.length > 0 &&
      cells.some(
        (cell) =>
          isListName(cell) ||
          isWordLabel(cell) ||
          (isCapitalised(cell) && (isOwnName(cell, sheet) || isLabel(cell))),
      )
    );
  // A column of row numbers has no name.
  if (first && !row.cells[0] && cells.some(isWordLabel) && isNumber(below[0]?.cells[0] ?? "")) return true;
  if (cells.length < 2 || shareOf(cells, isNumber) > 0.4) return false;
  if (below.length === 0) return cells.some(isWordLabel) && cells.every(isLabel);
  const under = (index: number) => below.map((other) => other.cells[index] ?? "").filter(Boolean);
  if (shareOf(cells, (cell) => isLabel(cell) || isListName(cell)) > 0.6) return true;
  const overNumbers = row.cells.some(
    (cell, index) => /^[\p{L}#]/u.test(cell) && shareOf(under(index), isNumber) > 0.8,
  );
  const overWordsOnly = below.every((other) => filled(other).every(isWord));
  if (cells.some((cell) => wordLabelRank(cell) > 1) && (cells.length === 2 || !overWordsOnly)) return true;
  return (
    first &&
    (overNumbers || (cells.every(isCapitalised) && shareOf(below.flatMap(filled), isCapitalised) < 0.2))
  );
}

/** Where the data starts, and the names of the columns. Anything above the header is a title. */
function findStart(rows: Row[], sheet: Label): { start: number; names: string[] } {
  const top = rows.slice(0, 40);
  const widths = top.map((row) => filled(row).length).sort((a, b) => a - b);
  const usual = widths[Math.floor(widths.length / 2)] ?? 0;
  const isData = (row: Row) => filled(row).length >= Math.min(usual, 2) && row.cells.some(holdsWord);
  const first = Math.max(0, top.findIndex(isData));
  const namesWords = (row: Row) =>
    row.cells.some((cell) => isWordLabel(cell) || (isCapitalised(cell) && wordLabelRank(cell) > 0)) &&
    filled(row).filter((cell) => isLabel(cell) || isListName(cell)).length > 1;
  const header = top
    .slice(0, first + 4)
    .findLast(
      (row, at) => isHeader(row, top.slice(at + 1), at === first, sheet) && (at <= first || namesWords(row)),
    );
  const start = header
    ? top.indexOf(header) + 1
    : top.findIndex((row, at) => at === first || /^\p{Ll}+$/u.test(filled(row).join(" ")));
  // "Word" alone in a row stands over every column, as a merged cell does.
  const alone = filled(top[start] ?? { line: null, cells: [] }).join(" ");
  return { start: start + Number(isWordLabel(alone) && isCapitalised(alone)), names: header?.cells ?? [] };
}

/** A title part-way down is alone in its row, and is one of a series or has a capital that the words lack. */
function sectionRowsOf(rows: Row[]): (row: Row) => boolean {
  const areFull = shareOf(rows, (row) => filled(row).length > 1) > 0.6;
  const areLow = shareOf(rows, (row) => /^\p{Ll}/u.test(row.cells.find(holdsWord) ?? "")) > 0.6;
  const standsAlone = ({ cells }: Row) => cells.findLastIndex(Boolean) === 0 && isCapitalised(cells[0] ?? "");
  // With no such title at the top, "February" is only a word that lacks its meaning.
  const hasTitles = areFull && areLow && rows.slice(0, 1).some(standsAlone);
  return (row) => standsAlone(row) && (hasTitles || isSeriesLabel(row.cells[0] ?? ""));
}

type Cleaning = (cell: string) => Pick<Piece, "text" | "meaning" | "isList">;

const asPair: Cleaning = (cell) => {
  const pair = splitDefinition(cell);
  return { text: pair?.term ?? bare(cell), meaning: pair?.meaning };
};
const asList: Cleaning = (cell) => ({ text: cell, isList: true });
const asWord: Cleaning = (cell) => (isStack(cell) ? asList(cell) : { text: bare(cell) });
const asNoun: Cleaning = (cell) =>
  asWord(cell.includes("\n") ? cell.replace(/.+/g, withoutArticles) : withoutArticles(cell));

/** A cell is one word, unless no column is. It may then be a word with its meaning, or several words. */
function cleaningsFor(columns: string[][]): Cleaning[] {
  const single = columns.map((cells) =>
    hasArticles(cells.flatMap((cell) => cell.split("\n", 5))) ? asNoun : asWord,
  );
  const holdsWords = (cells: string[], clean: Cleaning) =>
    shareOf(cells, (cell) => isWord(clean(cell).text) || isStack(clean(cell).text)) >= 0.5;
  const isRich = (cells: string[], at: number) =>
    holdsWords(cells, single[at] ?? asWord) && shareOf(cells, isListName) < 0.5;
  if (columns.some(isRich)) return single;
  return columns.map((cells) =>
    shareOf(cells, isWordList) >= 0.5 ? asList : holdsWords(cells, asPair) ? asPair : asWord,
  );
}

/** A word's meaning is in the nearest column that is headed so, or else in the nearest one with text. */
function meaningColumns(names: string[], columns: string[][]): (number | undefined)[] {
  const explains = (cell: string) => /\p{L}{2}/u.test(cell) && !isPartOfSpeech(cell);
  const named = names.flatMap((name, at) => (isMeaningLabel(name) ? at : []));
  const others =
    named.length > 0 ? named : columns.flatMap((cells, at) => (shareOf(cells, explains) >= 0.5 ? at : []));
  return columns.map((_, at) => others.find((other) => other > at) ?? others.find((other) => other < at));
}

/** A meaning may have spilt into more cells, as one with a comma in it does. The cells after it then slide back. */
function gatherSpills(rows: Row[], width: number): void {
  const isWide = (row: Row) => row.cells.findLastIndex(Boolean) >= width;
  const even = sampleOf(rows).filter((row) => !isWide(row));
  if (width < 2 || width > 30 || even.length <= sampleOf(rows).length / 2) return;
  const holdsWords = Array.from(
    { length: width },
    (_, at) => shareOf(even, ({ cells }) => holdsWord(cells[at] ?? "")) >= 0.5,
  );
  const fitOf = (cells: string[]) => cells.filter((cell, at) => holdsWords[at] && holdsWord(cell)).length;
  for (const row of rows.filter(isWide)) {
    const spilt = row.cells.findLastIndex(Boolean) + 2 - width;
    const gatheredAt = (at: number) =>
      row.cells.toSpliced(at, spilt, row.cells.slice(at, at + spilt).join(", "));
    const [best] = holdsWords
      .flatMap((words, at) => (words ? [] : [gatheredAt(at)]))
      .reverse()
      .sort((a, b) => fitOf(b) - fitOf(a));
    row.cells = best ?? row.cells;
  }
}

export interface TableName {
  readonly name: Label;
  /** Its number, in a file of several. */
  readonly number?: number;
  readonly aside?: Reason;
}

export function readTable(
  outline: Outline,
  source: Row[],
  { name, number, aside }: TableName = { name: "" },
): void {
  const rows = source.filter((row) => !isRule(row.cells.join("")) && row.cells.some(Boolean));
  if (rows.length === 0) return;
  if (number === undefined && rows.every((row) => filled(row).length === 1))
    return readLines(
      outline,
      rows.flatMap((row) =>
        filled(row)
          .join("")
          .split(/\s*\n\s*/)
          .map((text) => ({ line: row.line, text })),
      ),
      name,
    );

  const part = outline.addPart(name, "table", rows);
  const content = rows.filter((row) => !isNote(row.cells));
  const { start, names } = findStart(content, name);
  const isTotal = (row: Row) =>
    row === content.at(-1) && /^(?:Total|TOTAL|Sum)s?:?$/.test(filled(row)[0] ?? "");
  const isSection = sectionRowsOf(content.slice(start));
  const isHeading = (row: Row) =>
    isTotal(row) || isSection(row) || (names.length > 0 && names.every((cell, at) => cell === row.cells[at]));
  const headings = new Set(content.filter((row, at) => at < start || isHeading(row)));
  gatherSpills(content.slice(start), names.length);
  const sample = sampleOf(content.slice(start));
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const cellsIn = (at: number) => sample.flatMap(({ cells }) => cells[at] || []);
  const columns = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, at) => cellsIn(at));
  const cleanings = cleaningsFor(columns);
  const meanings = meaningColumns(names, columns);

  const prefix = number === undefined ? "" : `${number}:`;
  const places = columns.map((cells, at) => {
    const header = names[at]?.slice(0, 60) ?? "";
    const label: Label = header || { code: "column", number: at + 1 };
    const isNumbered =
      shareOf(columns[at - 1] ?? [], isNumber) > 0.8 ||
      shareOf(cells, (cell) => withoutMarker(cell) !== cell) > 0.8;
    return outline.place({
      id: `${prefix}${at + 1}`,
      label: prefix ? { code: "column-of-part", part: name, column: label } : label,
      // Nouns with their articles are a vocabulary's own side.
      name: header || (cleanings[at] === asNoun ? `term ${at}` : ""),
      beside: `table ${prefix}`,
      column: {
        part,
        at,
        isOwnList:
          isNumbered ||
          shareOf(cells, (cell) => cleanings[at]?.(cell).isList === true) > 0.8 ||
          cleanings[at] === asPair,
      },
      aside,
    });
  });
  const above = outline.place({ id: "headers", label: { code: "headers" }, aside: "heading" });
  const notes = outline.place({ id: "notes", label: { code: "notes" }, aside: "comment" });
  for (const row of rows) {
    const other = headings.has(row) ? above : isNote(row.cells) ? notes : undefined;
    row.cells.forEach((cell, at) => {
      // Figures are never words, and most of a large table's cells are figures.
      if (!cell || isNumber(cell)) return;
      const column = Math.min(at, MOST_COLUMNS - 1);
      const {
        text,
        meaning = row.cells[meanings[column] ?? -1],
        isList,
      } = (cleanings[column] ?? asWord)(cell);
      outline.add(
        other
          ? { place: other, row, at, text: cell }
          : { place: places[column] ?? notes, row, at, text, meaning, isList },
      );
    });
  }
}
