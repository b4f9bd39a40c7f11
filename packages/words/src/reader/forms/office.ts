// Workbooks and Word documents. A library turns each into sheets of rows, which are read as any table is.
import type { Workbook } from "hucre";
import { readOds } from "hucre/ods";
import { readXlsx } from "hucre/xlsx";
import mammoth from "mammoth";
import { holdsWord } from "../cell";
import { COMMENT, HEADING, layoutOf, linesOf, shareOf, type Layout } from "../entry";
import { MAX_VALUES, refuseAnyOf, requireWithinLimit, UnreadableFile, type Signs } from "../unreadable";
import { holdsWords } from "./columns";
import { readHtml } from "./html";
import { readTable } from "./table";
import { readText } from "./text";
import { guardZip } from "./zip";

const NOTES = /^(?:notes?|read ?me|about|info|instructions|cover|summary)\b/i;
const OTHER_ARCHIVES: Signs = [
  [/^ppt\//m, "presentation"],
  [/^content\.xml$/m, "open-document"],
  [/\.iwa$/m, "iwork"],
  [/^[^[]/, "archive"],
];
const WORD_OPTIONS = {
  styleMap: ["p.Title => h1:fresh", "p[style-name='Title'] => h1:fresh", "p.Subtitle => h2:fresh"],
  convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: "" })),
  ignoreEmptyParagraphs: false,
};

/** Lists often run over several sheets, beside a sheet of notes. */
function together(all: (Layout & { name: string })[], form: string): Layout {
  const skipped = all.flatMap((sheet) => sheet.skipped);
  const sheets = all.filter(({ selections }) => selections[0]?.entries.length);
  if (sheets.length < 2) return { form, selections: [], ...sheets[0], skipped };
  const entries = sheets.flatMap(({ name, selections: [{ entries = [] } = {}] }) =>
    holdsWords(entries) && !NOTES.test(name) ? entries : entries.map((one) => ({ ...one, leftOut: COMMENT })),
  );
  const apart = sheets.flatMap(({ name, selections }, at) =>
    selections.map((one) => ({ ...one, value: `${at + 1}:${one.value}`, label: `${name}: ${one.label}` })),
  );
  const every = entries.some(({ leftOut }) => !leftOut)
    ? [{ value: "sheets", label: "Every part", entries }]
    : [];
  return { ...layoutOf(`${form} in ${sheets.length} parts`, ...every, ...apart.slice(0, 100)), skipped };
}

function readSheets({ sheets }: Workbook, form: string): Layout {
  let cost = 0;
  const layouts = sheets.map(({ name, rows: values, hidden, veryHidden }) => {
    if (hidden || veryHidden)
      return { ...layoutOf(form), name, skipped: [{ line: null, text: name, leftOut: "a hidden sheet" }] };
    const rows = values.flatMap((row, at) => {
      if (row.every((cell) => cell === null)) return [];
      const cells = row.map((cell) =>
        cell instanceof Date
          ? "0"
          : String(cell ?? "")
              .replace(/[\u00a0\u200b\ufeff]/g, " ")
              .trim(),
      );
      // Shared strings let a small file repeat a long text without end.
      requireWithinLimit((cost += cells.reduce((sum, { length }) => sum + 1 + length / 20, 0)), MAX_VALUES);
      return { line: at + 1, cells };
    });
    return { ...readTable(rows, form), name: name.slice(0, 40) };
  });
  return together(layouts, form);
}

async function readDocument(buffer: Buffer, form: string): Promise<Layout> {
  const { tables, headings, text } = readHtml((await mammoth.convertToHtml({ buffer }, WORD_OPTIONS)).value);
  const sheets = tables.map((rows, at) => ({ ...readTable(rows, form), name: `Table ${at + 1}` }));
  // Beside a table, a line or two are its title.
  const isList = linesOf(text).length > 2 && shareOf(linesOf(text), (line) => holdsWord(line.text)) > 0.5;
  const layout = together([{ ...readText(text), form, name: isList ? "Text" : "Notes" }, ...sheets], form);
  return {
    ...layout,
    skipped: [...headings.map((text) => ({ line: null, text, leftOut: HEADING })), ...layout.skipped],
  };
}

export async function readOffice(bytes: Uint8Array): Promise<Layout> {
  try {
    const { names, packed } = guardZip(bytes);
    if (/^word\//m.test(names)) return await readDocument(packed, "Word document");
    if (/^xl\/|workbook\d*\.xml$/im.test(names)) return readSheets(await readXlsx(packed), "Excel workbook");
    if (packed.includes("opendocument.spreadsheet")) return readSheets(await readOds(packed), "OpenDocument");
    refuseAnyOf(OTHER_ARCHIVES, names);
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
  }
  throw new UnreadableFile("bad-workbook");
}
