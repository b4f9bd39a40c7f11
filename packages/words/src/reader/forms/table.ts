import { COMMENT, everything, HEADING, isWord, shareOf, type Entry, type Layout } from "../entry";
import {
  isCalendarName,
  isLabel,
  isMeaningLabel,
  isPartOfSpeech,
  isSeriesLabel,
  isWordLabel,
  wordLabelRank,
} from "../labels";
import { isAttribute, rankColumns, type Column } from "./columns";
import { bare, isComment, isRule } from "./decoration";
import { readLines } from "./lines";

export interface Row {
  line: number;
  cells: string[];
}

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const isNumber = (text: string): boolean => /^[-+$€£]?\.?\d[\d.,:/e%+ -]*$/i.test(text);
const isListName = (text: string): boolean => isSeriesLabel(text) || isCalendarName(text);
const whole = (row: Row, leftOut: string): Entry => ({
  line: row.line,
  text: filled(row).join(", "),
  leftOut,
});

function isHeader(row: Row, below: Row[], first: boolean): boolean {
  const cells = filled(row);
  if (cells.length < 2 || below.length === 0 || shareOf(cells, isNumber) > 0.4) return false;
  const under = (index: number) => below.map((other) => other.cells[index] ?? "").filter(Boolean);
  if (shareOf(cells, (cell) => isLabel(cell) || isSeriesLabel(cell)) > 0.6 || cells.every(isListName))
    return true;
  const overNumbers = row.cells.some(
    (cell, index) => /^[\p{L}#]/u.test(cell) && shareOf(under(index), isNumber) > 0.8,
  );
  const overWordsOnly = below.every((other) => filled(other).every(isWord));
  if (cells.some((cell) => wordLabelRank(cell) > 1) && (cells.length === 2 || !overWordsOnly)) return true;
  const capitalised = (text: string) => /^\p{Lu}/u.test(text);
  return (
    first && (overNumbers || (cells.every(capitalised) && shareOf(below.flatMap(filled), capitalised) < 0.2))
  );
}

/** Where the data starts, and the header above it. Anything higher is a title. */
function findStart(rows: Row[]): { start: number; header?: Row } {
  const top = rows.slice(0, 40);
  const widths = top.map((row) => filled(row).length).sort((a, b) => a - b);
  const usual = widths[Math.floor(widths.length / 2)] ?? 0;
  const isData = (row: Row) => filled(row).some((cell) => isWord(bare(cell)));
  const first = Math.max(
    0,
    top.findIndex((row) => filled(row).length >= Math.min(usual, 2) && isData(row)),
  );
  const headers = top
    .slice(0, first + 4)
    .filter(
      (row, index) =>
        isHeader(row, top.slice(index + 1), index === first) &&
        (index <= first || (row.cells.some(isWordLabel) && filled(row).filter(isLabel).length > 1)),
    );
  const header = headers.at(-1);
  if (header) return { start: top.indexOf(header) + 1, header };
  return {
    start: top.findIndex((row, index) => index === first || /^\p{Ll}+$/u.test(filled(row).join(" "))),
  };
}

/** The columns that can explain a word, judged by the first rows. One whose header says so comes alone. */
function meaningColumns(rows: Row[], header?: Row): number[] {
  const named = header?.cells.findIndex(isMeaningLabel) ?? -1;
  if (named >= 0) return [named];
  const explains = (cell = "") => /\p{L}{2}/u.test(cell) && !isPartOfSpeech(cell);
  const top = rows.slice(0, 200).map(({ cells }) => cells.slice(0, 30));
  return Array.from({ length: 30 }, (_, index) => index).filter((index) =>
    top.some((cells) => explains(cells[index])),
  );
}

function columnsOf(rows: Row[], header?: Row): Column[] {
  const meanings = meaningColumns(rows, header);
  const beside = (index: number) =>
    meanings.find((other) => other > index) ?? meanings.find((other) => other < index) ?? -1;
  const columns = new Map<number, Column>();
  for (const { line, cells } of rows)
    cells.forEach((cell, index) => {
      // Figures are never words, and most of a large table's cells are figures.
      if (!cell || isNumber(cell)) return;
      const name = header?.cells[index]?.slice(0, 60) ?? "";
      const value = String(index + 1);
      const column = columns.get(index) ?? {
        value,
        label: name || `Column ${value}`,
        header: name,
        entries: [],
      };
      columns
        .set(index, column)
        .get(index)
        ?.entries.push({ line, text: bare(cell), meaning: cells[beside(index)] });
    });
  return [...columns].sort(([a], [b]) => a - b).map(([, column]) => column);
}

/** Whether several columns of words are all lists, and not a word with its translation or hint. */
function isGrid(lists: Column[], columns: Column[], ragged: boolean): boolean {
  if (lists.every(({ header }) => isListName(header) || wordLabelRank(header) > 1)) return true;
  const namesRole = ({ header }: Column) =>
    wordLabelRank(header) > 0 || /^(?:word|english|translation|meaning|definition)/i.test(header);
  return !lists.some(namesRole) && lists.length > columns.length * 0.7 && (lists.length > 2 || ragged);
}

/** Rows of cells from any source: one column of words among others, or a grid in which every cell is a word. */
export function readTable(source: Row[], name: string): Layout {
  const rows = source.filter((row) => !isRule(row.cells.join("")) && row.cells.some(Boolean));
  if (
    rows.length === 1 &&
    rows.every((row) => row.cells.some(isWordLabel) && filled(row).length > 1 && filled(row).every(isLabel))
  )
    return { form: name, selections: [], skipped: rows.map((row) => whole(row, HEADING)) };
  if (rows.every((row) => filled(row).length === 1))
    return { ...readLines(rows.map((row) => ({ line: row.line, text: filled(row).join("") }))), form: name };

  const isNote = (row: Row) => row.cells[0] !== "#" && isComment(row.cells[0] ?? "");
  const content = rows.filter((row) => !isNote(row));
  const { start, header } = findStart(content);
  const isTotal = (row: Row) =>
    row === content.at(-1) && /^(?:Total|TOTAL|Sum)s?:?$/.test(filled(row)[0] ?? "");
  const isHeading = (row: Row) =>
    isTotal(row) || (header?.cells.every((cell, index) => cell === row.cells[index]) ?? false);
  const data = content.slice(start).filter((row) => !isHeading(row));
  const skipped = [
    ...rows.filter(isNote).map((row) => whole(row, COMMENT)),
    ...content.filter((row, index) => index < start || isHeading(row)).map((row) => whole(row, HEADING)),
  ];

  const form = header ? `${name} with a header` : name;
  const columns = columnsOf(data, header);
  const ranked = rankColumns(columns);
  const lists = columns.filter((column) => !isAttribute(column));
  if (lists.length < 2) return { form, selections: ranked, skipped };

  const entries = lists
    .flatMap((column) => column.entries.map(({ line, text }) => ({ line, text })))
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const ragged = new Set(data.map((row) => filled(row).length)).size > 1;
  const all = { ...everything(entries), label: "Every column of words" };
  return { form, selections: isGrid(lists, columns, ragged) ? [all, ...ranked] : [...ranked, all], skipped };
}
