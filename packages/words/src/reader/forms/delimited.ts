import Papa from "papaparse";
import { isWord, shareOf, type Layout } from "../entry";
import { isLabel, isSeriesLabel } from "../labels";
import { MAX_VALUES, requireWithinLimit } from "../unreadable";
import { bare, isComment } from "./decoration";
import { splitDefinition } from "./definition";
import { readTable, type Row } from "./table";

const NAMES: Record<string, string> = {
  "\t": "TSV",
  "|": "Table with | between columns",
  ";": "CSV",
  ",": "CSV",
};

function occurrences(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

function rowsOf(text: string, delimiter: string, ignoreQuotes = false): Row[] {
  const rows: Row[] = [];
  let line = 1;
  let strayQuote = false;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: ignoreQuotes,
    step({ data, errors }, parser) {
      strayQuote ||= errors.length > 0;
      if (strayQuote) parser.abort();
      if (data.some(Boolean)) rows.push({ line, cells: data.map((cell) => cell.trim()) });
      line += data.reduce((sum, cell) => sum + occurrences(cell, "\n"), 1);
    },
  });
  // A quote that never closes would swallow the rows after it.
  return strayQuote && !ignoreQuotes ? rowsOf(text, delimiter, true) : rows;
}

const startsDefinition = (cell: string): boolean =>
  /\p{L}/u.test(splitDefinition(cell)?.meaning ?? "") && !isWord(bare(cell)) && !/^\d{4}|^http/.test(cell);

/** How many of the first rows this delimiter splits into cells, if it is one at all. */
function fitOf(sample: string, delimiter: string): number {
  if (!sample.includes(delimiter)) return 0;
  const rows = rowsOf(sample, delimiter).filter(
    ({ cells }) => !isComment(cells.join(" ")) || cells[0] === "#",
  );
  const split = rows.filter(({ cells }) => cells.length > 1);
  if (split.length < 2 || shareOf(split, ({ cells }) => cells.some((cell) => isWord(bare(cell)))) < 0.3)
    return 0;
  // The commas of "apple - red, round" belong to the definition.
  if (shareOf(split, ({ cells: [first = ""] }) => startsDefinition(first)) > 0.5) return 0;
  // Nor do those of "apple*2,7", a word with its counts, make columns.
  if (shareOf(split, ({ cells: [first = ""] }) => /^\p{L}+[*+]\d*$/u.test(first)) > 0.5) return 0;
  const start = rows.findIndex(({ cells }) => cells.length > 1);
  return split.length / (rows.length - Math.min(start, 5));
}

/** "apple, pear, plum" wrapped over lines is running text, with no columns to choose from. */
function isRunningList(sample: string, delimiter: string): boolean {
  if (!",;".includes(delimiter) || !sample.includes(`${delimiter} `)) return false;
  const rows = rowsOf(sample, delimiter)
    .map(({ cells }) => cells.filter(Boolean))
    .filter((cells) => cells.length > 1);
  if (shareOf(rows[0] ?? [], (cell) => isLabel(cell) || isSeriesLabel(cell)) >= 0.5) return false;
  const widths = new Set(rows.map((cells) => cells.length));
  return shareOf(rows.flat(), (cell) => isWord(bare(cell))) > 0.85 && (widths.size > 1 || rows.length < 3);
}

export function readDelimited(source: string): Layout | undefined {
  const declared = /^"?sep=(.)"?[,;]*\n/i.exec(source);
  const text = declared ? source.slice(declared[0].length - 1) : source;
  const sample = text.slice(0, 30_000);
  const fits = Object.keys(NAMES).map((mark) => ({ mark, fit: fitOf(sample, mark) }));
  const best = Math.max(0.6, ...fits.map(({ fit }) => fit * 0.9));
  const delimiter = declared?.[1] ?? fits.find(({ fit }) => fit >= best)?.mark;
  if (!delimiter || (!declared && isRunningList(sample, delimiter))) return undefined;
  requireWithinLimit(occurrences(text, delimiter), MAX_VALUES);
  return readTable(rowsOf(text, delimiter), NAMES[delimiter] ?? "CSV");
}
