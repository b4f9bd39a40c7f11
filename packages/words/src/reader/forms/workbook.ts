import { SaxesParser } from "saxes";
import { MAX_VALUES, requireWithinLimit } from "../unreadable";
import type { Row } from "./table";

type Attributes = Record<string, string>;
interface Handlers {
  open?: (tag: string, attributes: Attributes) => void;
  /** The text is that of the element itself. */
  close?: (tag: string, text: string) => void;
}

function scan(xml: Buffer | undefined, { open, close }: Handlers): void {
  if (!xml) return;
  const parser = new SaxesParser<{ xmlns: false; position: false }>({ xmlns: false, position: false });
  const local = (name: string) => name.slice(name.indexOf(":") + 1);
  let text = "";
  let depth = 0;
  parser.on("text", (piece) => (text += piece));
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > 100) throw new Error("The XML is nested too deeply.");
    text = "";
    open?.(local(name), attributes);
  });
  parser.on("closetag", ({ name }) => {
    depth--;
    close?.(local(name), text);
  });
  parser.write(xml.toString()).close();
}

/** Excel writes control characters as _x000D_. */
const tidy = (text: string): string => text.replace(/_x00[01][\dA-F]_|[\u200b\ufeff]/g, " ").trim();

function sharedStrings(xml?: Buffer): string[] {
  const strings: string[] = [];
  let runs: string[] = [];
  scan(xml, {
    close(tag, text) {
      if (tag === "t") runs.push(text);
      // A phonetic guide is not part of the text.
      if (tag === "rPh") runs.pop();
      if (tag !== "si") return;
      requireWithinLimit(strings.push(tidy(runs.join(""))), MAX_VALUES);
      runs = [];
    },
  });
  return strings;
}

const columnOf = (reference: string): number =>
  [...(/^[A-Z]{1,3}/.exec(reference)?.[0] ?? "")].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1;

function rowsOf(xml: Buffer | undefined, strings: string[], spend: (cells: number) => void): Row[] {
  const rows: Row[] = [];
  let row: Row = { line: 0, cells: [] };
  let cell: Attributes = {};
  let value = "";
  scan(xml, {
    open(tag, attributes) {
      if (tag === "row") row = { line: Number(attributes.r) || row.line + 1, cells: [] };
      if (tag === "c") [cell, value] = [attributes, ""];
    },
    close(tag, text) {
      if (tag === "v" || tag === "t") value += text;
      if (tag === "row" && row.cells.some(Boolean)) requireWithinLimit(rows.push(row));
      if (tag !== "c" || (!value && cell.r)) return;
      // Excel turns the typed words "true" and "false" into 1 and 0.
      if (cell.t === "b") value = value === "1" ? "TRUE" : "FALSE";
      const gap = Math.max(0, columnOf(cell.r ?? "") - row.cells.length);
      // Shared strings let a small file repeat a long text without end.
      const content = (cell.t === "s" ? (strings[Number(value)] ?? "") : tidy(value)).slice(0, 32_767);
      spend(gap + 1 + content.length / 20);
      row.cells.push(...Array<string>(gap).fill(""), cell.t === "e" ? "" : content);
    },
  });
  return rows;
}

/** The visible sheets, in the order of their tabs. */
export function sheetsOf(parts: Map<string, Buffer>): { name: string; rows: Row[] }[] {
  const paths = new Map<string | undefined, string>();
  scan(parts.get("xl/_rels/workbook.xml.rels"), {
    open: (_, { Id, Target = "" }) =>
      paths.set(Id, Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`),
  });
  const names = new Map<string, string>();
  scan(parts.get("xl/workbook.xml"), {
    open(tag, attributes) {
      if (tag !== "sheet" || /hidden/i.test(attributes.state ?? "")) return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      names.set(paths.get(id) ?? "", attributes.name?.slice(0, 40) ?? "Sheet");
    },
  });
  const strings = sharedStrings(parts.get("xl/sharedStrings.xml"));
  let cells = 0;
  const spend = (count: number) => requireWithinLimit((cells += count), MAX_VALUES);
  return [...names].map(([path, name]) => ({ name, rows: rowsOf(parts.get(path), strings, spend) }));
}
