import { bare, hasArticles, isArticle, withoutArticles } from "../cell";
import { isWord, shareOf, type Entry, type Row, type Selection } from "../entry";
import { isCalendarName, isMeaningLabel, isPartOfSpeech, wordLabelRank } from "../labels";

export interface Column extends Selection {
  header: string;
  hadArticles: boolean;
}

/** Cleans each cell down to its word. */
export function columnOf(value: string, name: string, entries: Entry[]): Column {
  const header = name.slice(0, 60);
  const hadArticles = hasArticles(entries.map(({ text }) => text));
  for (const entry of entries) entry.text = bare(hadArticles ? withoutArticles(entry.text) : entry.text);
  return { value, label: header || `Column ${value}`, header, hadArticles, entries };
}

export const isNumber = (text: string): boolean => /^[-+$€£]?\.?\d[\d.,:/e%+ -]*$/i.test(text);

/** A word's meaning is in the column that is headed so, or else in the nearest one with text. */
export function columnsOf(rows: Row[], header?: Row): Column[] {
  const explains = (cell = "") => /\p{L}{2}/u.test(cell) && !isPartOfSpeech(cell);
  const named = header?.cells.findIndex(isMeaningLabel) ?? -1;
  const top = rows.slice(0, 200);
  const meanings =
    named >= 0 ? [named] : [...Array(30).keys()].filter((at) => top.some(({ cells }) => explains(cells[at])));
  const beside = (at: number) => meanings.find((other) => other > at) ?? meanings.find((other) => other < at);
  const columns: Entry[][] = [];
  for (const { line, cells } of rows)
    cells.forEach((text, at) => {
      // Figures are never words, and most of a large table's cells are figures.
      if (text && !isNumber(text))
        (columns[at] ??= []).push({ line, text, meaning: cells[beside(at) ?? -1] });
    });
  return columns.flatMap((entries, at) => columnOf(String(at + 1), header?.cells[at] ?? "", entries));
}

const MAX_CHOICES = 30;

export const holdsWords = (entries: Entry[]): boolean => shareOf(entries, ({ text }) => isWord(text)) >= 0.5;

/** Words count once each, so a column of parts of speech, articles, months or categories scores little. */
function scoreOf({ entries }: Column): number {
  const sample = entries.slice(0, 2000).map(({ text }) => text);
  const isPlain = (text: string) =>
    text.length > 2 && !isPartOfSpeech(text) && !/^(?:true|false|yes|null)$/i.test(text);
  const count = new Set(sample.filter((text) => isWord(text) && isPlain(text))).size;
  return shareOf(sample, (text) => isCalendarName(text) || isArticle(text)) > 0.9 ? count / 10 : count;
}

/** The columns that may be the list, the likeliest first: by header, then by content, then from the left. */
export function rankColumns(columns: Column[]): Column[] {
  const scores = new Map(columns.map((column) => [column, scoreOf(column)]));
  const scored = columns.filter((column) => scores.get(column));
  const wordy = scored.filter(({ entries, header }) => holdsWords(entries) || wordLabelRank(header) === 3);
  const candidates = wordy.length > 0 ? wordy : scored;
  const best = candidates.reduce((most, column) => Math.max(most, scores.get(column)!), 0);
  const rankOf = (column: Column) =>
    wordLabelRank(column.header) * 2 + Number(scores.get(column)! > best * 0.6);
  return candidates.sort((a, b) => rankOf(b) - rankOf(a)).slice(0, MAX_CHOICES);
}

/** Whether a column describes the words beside it, and is no list of its own. */
export const isAttribute = (column: Column): boolean =>
  !holdsWords(column.entries) || scoreOf(column) < Math.min(column.entries.length, 2000) * 0.6;
