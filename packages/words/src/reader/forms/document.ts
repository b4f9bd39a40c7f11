// HTML, as Markdown and Word documents both become: lines that know their markup, and tables between them.
import { Parser } from "htmlparser2";
import type { Outline, PlaceInFile, Row } from "../outline";
import { linesOf, tidied } from "../text";
import { heading, KINDS, lineReader, type Line } from "./lines";
import { readTable } from "./table";

const BLOCK = /^(?:p|div|li|[ou]l|h\d|pre|blockquote|br|hr|d[td]|details|summary)$/;
const MOST_SPANNED = 64;
/** Marks the end of the bold, italic or code that a line begins with. */
const BOLD_END = "\0";

const isCell = (tag: string) => tag === "td" || tag === "th";

function kindWithin(tags: string[]): PlaceInFile | undefined {
  const level = /^h(\d)$/.exec(tags.findLast((tag) => /^h\d$/.test(tag)) ?? "")?.[1];
  if (level) return heading(Number(level));
  if (tags.includes("summary")) return heading(6);
  if (tags.includes("dd")) return KINDS.definitions;
  const lists = tags.filter((tag) => /^[ou]l$/.test(tag));
  if (lists.length > 1) return KINDS.indented;
  return (lists[0] && (lists[0] === "ol" ? KINDS.numbered : KINDS.bullets)) || undefined;
}

/** "**brisk** quick and lively" is a term with its definition. "**ba**rn" is one word. */
function lineOf(marked: string, kind: PlaceInFile | undefined): Line {
  const text = marked.replaceAll(BOLD_END, "").trim();
  const [, term, meaning] =
    /^(?:\d+[.)] )?(\p{L}[\p{L}\p{M} ]{0,40}?)(?:[: ]\0+|\0+(?![\p{L}\p{M}\0]))[\s:–—-]*([^\s\0].*)/u.exec(
      marked,
    ) ?? [];
  const definition = term && meaning ? { term, meaning: meaning.replaceAll(BOLD_END, "") } : undefined;
  return { line: null, text, kind, definition, row: { line: null, cells: [text] } };
}

/** A table as it is filled in. A cell that spans several is in the first of them, and the rest are empty. */
class Table {
  readonly rows: Row[] = [];
  /** By column, the row at which a cell from above ends. */
  readonly #coveredUntil: number[] = [];
  span = { colspan: 1, rowspan: 1 };

  /** `before` is the text so far of the cell that this table lies in. */
  constructor(readonly before: string) {}

  addCell(text: string): void {
    const cells = this.rows.at(-1)?.cells ?? [];
    while ((this.#coveredUntil[cells.length] ?? 0) > this.rows.length) cells.push("");
    for (let at = 0; at < Math.min(this.span.colspan, MOST_SPANNED); at++)
      this.#coveredUntil[cells.push(at === 0 ? text : "") - 1] = this.rows.length + this.span.rowspan;
  }
}

function blocksOf(html: string): (Line | Row[])[] {
  const blocks: (Line | Row[])[] = [];
  const tags: string[] = [];
  const tables: Table[] = [];
  let text = "";
  const isInCell = () => tables.length > 0;
  function endLine() {
    if (isInCell()) return void (text += "\n");
    for (const line of linesOf(tidied(text)))
      if (/[^\s\0]/.test(line.text)) blocks.push(lineOf(line.text, kindWithin(tags)));
    text = "";
  }
  const parser = new Parser({
    ontext: (more) => void (text += more),
    onopentag(tag, { colspan, rowspan }) {
      if (BLOCK.test(tag) || tag === "table") endLine();
      tags.push(tag);
      if (tag === "table") {
        tables.push(new Table(text));
        text = "";
      }
      const table = tables.at(-1);
      if (!table) return;
      if (tag === "table") blocks.push(table.rows);
      if (tag === "tr") table.rows.push({ line: table.rows.length + 1, cells: [] });
      if (isCell(tag)) table.span = { colspan: Number(colspan) || 1, rowspan: Number(rowspan) || 1 };
    },
    onclosetag(tag) {
      if (BLOCK.test(tag)) endLine();
      if (/^(?:strong|em|code)$/.test(tag) && !isInCell()) text += BOLD_END;
      if (isCell(tag)) {
        tables.at(-1)?.addCell(
          tidied(text)
            .replace(/\s*\n\s*/g, "\n")
            .trim(),
        );
        text = "";
      }
      if (tag === "table") text = tables.pop()?.before ?? "";
      tags.pop();
    },
  });
  parser.end(html);
  endLine();
  return blocks;
}

/** Lines with tabs in them, as a table is often made without one. */
function withTabbedTables(blocks: (Line | Row[])[]): (Line | Row[])[] {
  const lines = blocks.filter((block): block is Line => !Array.isArray(block));
  const tabbed = new Set(lines.filter(({ text }) => /\p{L}.*\t.*\p{L}/u.test(text)));
  if (tabbed.size < Math.max(2, lines.length / 2)) return blocks;
  const rows = [...tabbed].map(({ text }, at) => ({ line: at + 1, cells: text.split(/\s*\t\s*/) }));
  const [first] = tabbed;
  return blocks.flatMap((block) => (block === first ? [rows] : tabbed.has(block as Line) ? [] : [block]));
}

export function readDocument(outline: Outline, html: string): void {
  const blocks = withTabbedTables(blocksOf(html));
  const addLine = lineReader(
    outline,
    blocks.filter((block): block is Line => !Array.isArray(block)),
  );
  const isOneTable = blocks.filter(Array.isArray).length === 1;
  let lines = 0;
  let tables = 0;
  for (const block of blocks) {
    if (Array.isArray(block)) {
      tables++;
      readTable(outline, block, {
        name: { code: "table", number: tables },
        number: isOneTable ? undefined : tables,
      });
      continue;
    }
    const last = outline.parts.at(-1);
    (last?.shape === "lines" && !last.name ? last : outline.addPart("", "lines")).rows.push(block.row);
    addLine(lines++);
  }
}

/** A flash card's cell may have tags, and Anki's {{c1::gaps}}. */
export function withoutHtml(cell: string): string {
  if (!/<\/?[a-z]|&#?\w+;|\{\{c/i.test(cell)) return cell;
  const lines = blocksOf(cell).flatMap((block) => (Array.isArray(block) ? [] : block.text));
  return lines.join("\n").replace(/\{\{c\d+::([^:}]*)[^}]*\}\}/g, "$1");
}
