// Workbooks and Word documents, which are all archives of XML.
import { readXlsx } from "hucre/xlsx";
import type { Form } from "../codes";
import { Outline } from "../outline";
import { refuseAnyOf, UnreadableFile, type Signs } from "../unreadable";
import { readDocument } from "./document";
import { readOds } from "./ods";
import { Workbook } from "./sheet";
import { readTable } from "./table";
import { readWord } from "./word";
import { repack, unpack } from "./zip";

const NOTES = /^(?:notes?|read ?me|about|info|instructions|cover|summary)\b/i;
const OTHER_ARCHIVES: Signs = [
  [/^ppt\//m, "presentation"],
  [/^content\.xml$/m, "open-document"],
  [/\.iwa$/m, "iwork"],
  [/^(?!\[|[^]*\.rels)/, "archive"],
];

async function readExcel(parts: Map<string, Buffer>): Promise<Workbook> {
  const workbook = new Workbook();
  for (const { name, rows: values, rowDefs, columns, hidden, veryHidden } of (await readXlsx(repack(parts)))
    .sheets) {
    if (hidden || veryHidden) {
      workbook.hidden.push({ code: "hidden-sheet", sheet: name.slice(0, 40) });
      continue;
    }
    const rows = values.flatMap((row, at) => {
      if (row.every((cell) => cell === null)) return [];
      const cells = row.map((cell) =>
        cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? ""),
      );
      workbook.spend(cells);
      const { hidden, height } = rowDefs?.get(at) ?? {};
      return { line: at + 1, cells, isHidden: hidden === true || height === 0 };
    });
    workbook.addSheet(
      name.slice(0, 40),
      rows,
      (at) => columns?.[at]?.hidden === true || columns?.[at]?.width === 0,
    );
  }
  return workbook;
}

/** Lists often run over several sheets, beside a sheet of notes. */
function outlineOf({ sheets, hidden }: Workbook, form: Form): Outline {
  const outline = new Outline(form);
  outline.hidden = hidden;
  sheets.forEach(({ name, rows }, at) => {
    const oneOfSeveral = sheets.length > 1 && {
      number: at + 1,
      aside: NOTES.test(name) ? ("comment" as const) : undefined,
    };
    readTable(outline, rows, { name, ...oneOfSeveral });
  });
  return outline;
}

async function readArchive(bytes: Uint8Array): Promise<Outline> {
  const { names, parts } = unpack(bytes);
  if (
    /^word\//m.test(names) ||
    parts.get("[Content_Types].xml")?.includes("wordprocessingml.document.main")
  ) {
    const outline = new Outline("word");
    const { html, hidden } = await readWord(parts);
    outline.hidden = hidden;
    readDocument(outline, html);
    return outline;
  }
  const content = String(parts.get("content.xml") ?? "");
  if (content.includes("<office:spreadsheet")) return outlineOf(readOds(content), "open-document");
  // A workbook's own relations say where its parts are, so no folder's name is looked for.
  if (!/^xl\//im.test(names)) refuseAnyOf(OTHER_ARCHIVES, names);
  return outlineOf(await readExcel(parts), "excel");
}

export const readOffice = (bytes: Uint8Array): Promise<Outline> =>
  readArchive(bytes).catch((error: unknown) => {
    throw error instanceof UnreadableFile ? error : new UnreadableFile("bad-workbook");
  });
