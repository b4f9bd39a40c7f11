import { Parser } from "htmlparser2";
import type { Row } from "../entry";

const BREAKS = /^(?:br|p|div|li|h\d)$/;

/** The tables of some HTML, its headings, and the rest as text. */
export function readHtml(html: string) {
  const [tables, headings]: [Row[][], string[]] = [[], []];
  // The text of the page, and then of each cell or heading that is open.
  const open = [""];
  const write = (text: string) => open.push(`${open.pop()}${text}`);
  new Parser({
    ontext: write,
    onopentag(tag) {
      if (tag === "table") tables.push([]);
      if (tag === "tr") tables.at(-1)?.push({ line: (tables.at(-1)?.length ?? 0) + 1, cells: [] });
      if (/^(?:t[dh]|h\d)$/.test(tag)) open.push("");
      if (tag === "div" || /^[ou]l$/.test(tag)) write("\n");
    },
    onclosetag(tag) {
      if (/^t[dh]$/.test(tag))
        tables
          .at(-1)
          ?.at(-1)
          ?.cells.push(open.pop()?.trim() ?? "");
      if (/^h\d$/.test(tag)) headings.push(open.pop() ?? "");
      if (BREAKS.test(tag)) write("\n");
    },
  }).end(html);
  return { tables, headings, text: open.join("").replaceAll("\u00a0", " ") };
}

/** A flash card's cell may have tags, and Anki's {{c1::gaps}}. */
export const withoutHtml = (cell: string): string =>
  /<\/?[a-z]|&#?\w+;|\{\{c/i.test(cell)
    ? readHtml(cell).text.replace(/\{\{c\d+::([^:}]*)[^}]*\}\}/g, "$1")
    : cell;
