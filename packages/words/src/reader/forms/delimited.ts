import Papa from "papaparse";
import { bare, hasPlural, holdsWord, isComment, isNote, splitDefinition, withoutArticles } from "../cell";
import type { Form } from "../codes";
import { isLabel, isSeriesLabel } from "../labels";
import type { Row } from "../outline";
import { isWord, occurrences, shareOf, type TextLine } from "../text";
import { MAX_VALUES, requireWithinLimit } from "../unreadable";
import { withoutHtml } from "./document";

const FORMS: Record<string, Form> = { "\t": "tsv", "|": "pipes" };

export function rowsOf(text: string, delimiter: string, clean = withoutHtml, ignoreQuotes = false): Row[] {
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
      if (data.some(Boolean)) rows.push({ line, cells: data.map((cell) => clean(cell).trim()) });
      line += data.reduce((sum, cell) => sum + occurrences(cell, "\n"), 1);
    },
  });
  // A quote that never closes would swallow the rows after it.
  return strayQuote && !ignoreQuotes ? rowsOf(text, delimiter, clean, true) : rows;
}

const startsDefinition = (cell: string): boolean =>
  /\p{L}/u.test(splitDefinition(cell)?.meaning ?? "") && !isWord(bare(cell)) && !/^\d{4}|^http/.test(cell);

/** How many of the first rows this delimiter splits into cells, if it is one at all. */
function fitOf(sample: string, delimiter: string): number {
  if (!sample.includes(delimiter)) return 0;
  const rows = rowsOf(sample, delimiter).filter(({ cells }) => !isNote(cells));
  const split = rows.filter(({ cells }) => cells.length > 1);
  if (split.length < 2 || shareOf(split, ({ cells }) => cells.some(holdsWord)) < 0.3) return 0;
  // The commas of "apple - red, round" belong to the definition, and those of "apple*2,7" to the counts.
  const runsOn = (first = "") => startsDefinition(first) || /^\p{L}+[*+]\d*$/u.test(first);
  if (shareOf(split, ({ cells }) => runsOn(cells[0])) > 0.5) return 0;
  const isNounDefined = (line: string) => hasPlural(line) && startsDefinition(withoutArticles(line));
  if (delimiter === "," && shareOf(split, ({ cells }) => isNounDefined(cells.join(", "))) > 0.5) return 0;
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

/** Signs between a first term and more letters. Those that definitions and ordinary tables use are read as such. */
const OWN_SEPARATOR =
  /^[\p{L}\p{M}\d.)'’ -]{1,40}?(?<=[\p{L}\p{M}]) ?([#~@*^$%&+_\\/¦§!]{1,4}|[:=|;<>-]{2,4}|>)(?=.*\p{L})/u;

/** Turns a separator of the writer's own, as in "comet##a ball of ice", into tabs. */
export function withTabs(text: string, lines: TextLine[]): string {
  const body = lines.slice(0, 200).filter((line) => !isComment(line.text));
  const markIn = (line?: TextLine) => OWN_SEPARATOR.exec(line?.text ?? "")?.[1];
  const mark = markIn(body[body.length >> 1]) ?? markIn(body[0]);
  if (!mark || shareOf(body, (line) => markIn(line) === mark) < 0.7 || occurrences(text, mark) < 2)
    return text;
  // "color/colour" is two spellings, and "apple/SM" has flags.
  const isOneEntry =
    shareOf(body, ({ text }) => /^(\p{L})\S* ?\/ ?\1|\p{Ll}\/[A-Z]+$|[,\t]/u.test(text)) > 0.5;
  return mark === "/" && isOneEntry ? text : text.replaceAll(mark, "\t");
}

/** A list's own download is plain CSV. An apostrophe in it keeps a spreadsheet from running a clue. */
export function parseDownload(text: string): Row[] | undefined {
  if (!/^Word,Clue\n/.test(text)) return undefined;
  requireWithinLimit(occurrences(text, ","), MAX_VALUES);
  return rowsOf(text, ",", (cell) => cell.replace(/^'(?='*[-=+@－＝＋＠])/, ""));
}

export function parseDelimited(source: string): { form: Form; rows: Row[] } | undefined {
  const declared = /^"?sep=(.)"?[,;]*\n/i.exec(source);
  const text = declared ? source.slice(declared[0].length - 1) : source;
  const sample = text.slice(0, 30_000);
  const fits = [..."\t|;,"].map((mark) => ({ mark, fit: fitOf(sample, mark) }));
  const best = Math.max(0.6, ...fits.map(({ fit }) => fit * 0.9));
  const delimiter = declared?.[1] ?? fits.find(({ fit }) => fit >= best)?.mark;
  if (!delimiter || (!declared && isRunningList(sample, delimiter))) return undefined;
  requireWithinLimit(occurrences(text, delimiter), MAX_VALUES);
  return { form: FORMS[delimiter] ?? "csv", rows: rowsOf(text, delimiter) };
}
