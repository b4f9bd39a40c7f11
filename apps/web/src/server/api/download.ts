import contentDisposition from "content-disposition";
import { stringify } from "csv-stringify/sync";

/** A file to save. Its name may be a player's own text, so the header is encoded and names no folder. */
export function download(body: BodyInit, fileName: string, type: string): Response {
  const name = fileName.replace(/[/\\:*?"<>|]/g, "-");
  return new Response(body, {
    headers: {
      "content-type": `${type}; charset=utf-8`,
      "content-disposition": contentDisposition(name, { fallback: name.replace(/[^ -~]/gu, "_") }),
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
    },
  });
}

/** A spreadsheet runs a cell that starts with = + - or @, so those are escaped. The BOM tells Excel that it is UTF-8. */
export function downloadCsv(rows: (string | number | null)[][], fileName: string): Response {
  return download(
    stringify(rows, {
      bom: true,
      escape_formulas: true,
      record_delimiter: "windows",
      quoted_match: /[;\t\r\n]/,
    }),
    fileName,
    "text/csv",
  );
}
