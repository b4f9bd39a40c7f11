import { strToU8, zipSync } from "fflate";

type Cell = string | number | boolean;

export const zip = (parts: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])), {
    mtime: "2020-01-02",
  });

const TYPE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const relations = (...targets: [type: string, target: string][]) =>
  `<Relationships>${targets.map(([type, target], at) => `<Relationship Id="r${at}" Type="${TYPE}/${type}" Target="${target}"/>`).join("")}</Relationships>`;

/** A string that starts with "<" is a cell's own XML. */
function cellXml(cell: Cell): string {
  if (typeof cell !== "string")
    return `<c t="${typeof cell === "boolean" ? "b" : "n"}"><v>${Number(cell)}</v></c>`;
  return cell.startsWith("<") ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
}

/** A sheet whose name starts with a dot is hidden. */
export function workbookParts(
  sheets: Record<string, Cell[][]>,
  { folder = "worksheets", book = "workbook" } = {},
) {
  const names = Object.keys(sheets);
  const sheetXml = (rows: Cell[][]) =>
    `<worksheet><sheetData>${rows.map((row, at) => `<row r="${at + 1}">${row.map(cellXml).join("")}</row>`).join("")}</sheetData></worksheet>`;
  const tabs = names.map(
    (name, at) =>
      `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}" state="${name.startsWith(".") ? "hidden" : "visible"}"/>`,
  );
  return {
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": relations(["officeDocument", `xl/${book}.xml`]),
    [`xl/${book}.xml`]: `<workbook><sheets>${tabs.join("")}</sheets></workbook>`,
    [`xl/_rels/${book}.xml.rels`]: relations(
      ...names.map((_, at): [string, string] => ["worksheet", `${folder}/s${at}.xml`]),
      ["sharedStrings", "sharedStrings.xml"],
    ),
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [`xl/${folder}/s${at}.xml`, sheetXml(rows)]),
    ),
  };
}

export const workbook = (...parts: Parameters<typeof workbookParts>): Uint8Array =>
  zip(workbookParts(...parts));

/** A string is a paragraph, "# " begins a heading, "<" its own XML, and an array is a table. */
export function wordDocument(...blocks: (string | string[][])[]): Uint8Array {
  const paragraph = (text: string) =>
    text.startsWith("<")
      ? text
      : `<w:p>${text.startsWith("# ") ? '<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>' : ""}<w:r><w:t>${text.replace("# ", "").replaceAll("\t", "</w:t><w:tab/><w:t>")}</w:t></w:r></w:p>`;
  const row = (cells: string[]) =>
    `<w:tr>${cells.map((cell) => `<w:tc>${cell.split("\n").map(paragraph).join("")}</w:tc>`).join("")}</w:tr>`;
  const body = blocks.map((block) =>
    typeof block === "string" ? paragraph(block) : `<w:tbl>${block.map(row).join("")}</w:tbl>`,
  );
  return zip({
    "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body.join("")}</w:body></w:document>`,
  });
}

export const openCell = (text: string) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`;

export const openDocument = (tables: string, styles = ""): Uint8Array =>
  zip({
    mimetype: "application/vnd.oasis.opendocument.spreadsheet",
    "content.xml": `<office:document-content>${styles}<office:body><office:spreadsheet>${tables}</office:spreadsheet></office:body></office:document-content>`,
  });

export function openSpreadsheet(rows: string[][], after = ""): Uint8Array {
  const body = rows
    .map((cells) => `<table:table-row>${cells.map(openCell).join("")}</table:table-row>`)
    .join("");
  return openDocument(`<table:table table:name="One">${body}${after}</table:table>`);
}
