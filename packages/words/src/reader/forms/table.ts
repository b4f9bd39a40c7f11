import { holdsWord, isNote, isRule } from "../cell";
import { COMMENT, everything, HEADING, isCapitalised, isWord, shareOf } from "../entry";
import type { Layout, Row } from "../entry";
import { isCalendarName, isLabel, isSeriesLabel, isWordLabel, wordLabelRank } from "../labels";
import { columnsOf, isAttribute, isNumber, rankColumns, type Column } from "./columns";
import { readLines } from "./lines";

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const isListName = (text: string): boolean => isSeriesLabel(text) || isCalendarName(text);
const whole = (row: Row, leftOut: string) => ({ line: row.line, text: filled(row).join(", "), leftOut });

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
  return (
    first &&
    (overNumbers || (cells.every(isCapitalised) && shareOf(below.flatMap(filled), isCapitalised) < 0.2))
  );
}

/** Where the data starts, and the header above it. Anything higher is a title. */
function findStart(rows: Row[]): { start: number; header?: Row } {
  const top = rows.slice(0, 40);
  const widths = top.map((row) => filled(row).length).sort((a, b) => a - b);
  const usual = widths[Math.floor(widths.length / 2)] ?? 0;
  const isData = (row: Row) => filled(row).length >= Math.min(usual, 2) && row.cells.some(holdsWord);
  const first = Math.max(0, top.findIndex(isData));
  const namesWords = (row: Row) => row.cells.some(isWordLabel) && filled(row).filter(isLabel).length > 1;
  const header = top
    .slice(0, first + 4)
    .findLast(
      (row, at) => isHeader(row, top.slice(at + 1), at === first) && (at <= first || namesWords(row)),
    );
  if (header) return { start: top.indexOf(header) + 1, header };
  return { start: top.findIndex((row, at) => at === first || /^\p{Ll}+$/u.test(filled(row).join(" "))) };
}

/** Whether several columns of words are all lists, and not a word with its translation or hint. */
function isGrid(lists: Column[], columns: Column[], ragged: boolean): boolean {
  if (lists.every(({ header }) => isListName(header) || wordLabelRank(header) > 1)) return true;
  const namesRole = ({ header, hadArticles }: Column) =>
    hadArticles ||
    wordLabelRank(header) > 0 ||
    /^(?:word|english|translation|meaning|definition)/i.test(header);
  return !lists.some(namesRole) && lists.length > columns.length * 0.7 && (lists.length > 2 || ragged);
}

/** Rows of cells from any source: one column of words among others, or a grid in which every cell is a word. */
export function readTable(source: Row[], name: string): Layout {
  const rows = source.filter((row) => !isRule(row.cells.join("")) && row.cells.some(Boolean));
  const isLabels = (cells: string[]) => cells.length > 1 && cells.some(isWordLabel) && cells.every(isLabel);
  if (rows.length === 1 && rows.map(filled).every(isLabels))
    return { form: name, selections: [], skipped: rows.map((row) => whole(row, HEADING)) };
  if (rows.every((row) => filled(row).length === 1))
    return { ...readLines(rows.map((row) => ({ line: row.line, text: filled(row).join("") }))), form: name };

  const content = rows.filter((row) => !isNote(row.cells));
  const { start, header } = findStart(content);
  const isTotal = (row: Row) =>
    row === content.at(-1) && /^(?:Total|TOTAL|Sum)s?:?$/.test(filled(row)[0] ?? "");
  const isHeading = (row: Row) =>
    isTotal(row) || (header?.cells.every((cell, index) => cell === row.cells[index]) ?? false);
  const data = content.slice(start).filter((row) => !isHeading(row));
  const skipped = [
    ...rows.filter(({ cells }) => isNote(cells)).map((row) => whole(row, COMMENT)),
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
  const all = everything(entries, "Every column of words");
  return { form, selections: isGrid(lists, columns, ragged) ? [all, ...ranked] : [...ranked, all], skipped };
}
