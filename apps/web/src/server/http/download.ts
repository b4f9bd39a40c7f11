import { Readable } from "node:stream";
import contentDisposition from "content-disposition";
import { csvFile, type CsvRow } from "@/server/platform/csv";

/** A file to save. Its name may be a player's own text, so the header is encoded and names no folder. */
export function download(text: string | AsyncIterable<string>, fileName: string, type: string): Response {
  const name = fileName.replace(/[/\\:*?"<>|]/g, "-");
  const body =
    typeof text === "string"
      ? text
      : (Readable.toWeb(Readable.from(text, { objectMode: false })) as ReadableStream);
  return new Response(body, {
    headers: {
      "content-type": `${type}; charset=utf-8`,
      "content-disposition": contentDisposition(name, { fallback: name.replace(/[^ -~]/gu, "_") }),
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
    },
  });
}

export const downloadCsv = (rows: CsvRow[], fileName: string) =>
  download(csvFile(rows), fileName, "text/csv");
