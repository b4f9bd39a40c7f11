import { strToU8, zipSync } from "fflate";

type Cell = string | number | boolean;

export const zip = (parts: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])), {
    mtime: "2020-01-02",
  });

function cellXml(cell: Cell): string {
  if (typeof cell === "string") return `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<c t="${typeof cell === "boolean" ? "b" : "n"}"><v>${Number(cell)}</v></c>`;
}

export function workbookParts(sheets: Record<string, Cell[][]>): Record<string, string> {
  const names = Object.keys(sheets);
  const sheetXml = (rows: Cell[][]) =>
    `<worksheet><sheetData>${rows.map((row) => `<row>${row.map(cellXml).join("")}</row>`).join("")}</sheetData></worksheet>`;
  return {
    "xl/workbook.xml": `<workbook>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join("")}</workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Target="worksheets/s${at}.xml"/>`).join("")}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [`xl/worksheets/s${at}.xml`, sheetXml(rows)]),
    ),
  };
}

export const workbook = (sheets: Record<string, Cell[][]>): Uint8Array => zip(workbookParts(sheets));
