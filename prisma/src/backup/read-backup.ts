import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { codeOf, DatabaseError, reasonOf } from "../database-error";
import { FORMAT, isEnd, isHeader, isRow, isTableStart, versionOf } from "./format";
import type { Header, Row, TableStart } from "./format";

/** In characters. Counting rows would not do, since one row can hold a whole dictionary. */
const BATCH_SIZE = 1_000_000;

export type Batch = TableStart & { rows: Row[] };

/** Gives the header and then the rows. Only a reading that ends without an error shows that the file is whole. */
export async function* readBackup(file: string): AsyncGenerator<Header | Batch> {
  let header: Header | undefined;
  let batch: Batch | undefined;
  let size = 0;
  let rows = 0;
  let ended = false;
  const refusal = () =>
    new DatabaseError(header ? `${file} is cut short or damaged.` : `${file} is not a whole Jotto backup.`);

  try {
    for await (const text of linesOf(file)) {
      const line: unknown = JSON.parse(text);
      if (ended) throw refusal();
      if (!header) {
        if ((versionOf(line) ?? 0) > FORMAT.version)
          throw new DatabaseError(`${file} was written by a newer version of Jotto: upgrade Jotto.`);
        if (versionOf(line) !== FORMAT.version || !isHeader(line)) throw refusal();
        header = line;
        yield header;
      } else if (isRow(line) && line.length === batch?.columns.length) {
        batch.rows.push(line);
        rows++;
        size += text.length;
        if (size < BATCH_SIZE) continue;
        yield batch;
        batch = { ...batch, rows: [] };
        size = 0;
      } else {
        if (batch) yield batch;
        if (isTableStart(line)) {
          batch = { ...line, rows: [] };
          size = 0;
        } else if (isEnd(line) && line.rows === rows) ended = true;
        else throw refusal();
      }
    }
  } catch (cause) {
    if (cause instanceof DatabaseError) throw cause;
    if (cause instanceof SyntaxError || codeOf(cause)?.startsWith("Z_")) throw refusal();
    const reason = codeOf(cause) === "ENOENT" ? "there is no such file" : reasonOf(cause);
    throw new DatabaseError(`${file} cannot be read: ${reason}.`, { cause });
  }
  if (!ended) throw refusal();
}

/** Not readline, which in some versions of Node also breaks at U+2028, a character that JSON leaves as it is. */
async function* linesOf(file: string): AsyncGenerator<string> {
  // An error in either stream comes out of the loop below.
  const text = pipeline(createReadStream(file), createGunzip(), () => undefined).setEncoding("utf8");
  let rest = "";
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = chunk.split("\n");
    lines[0] = rest + (lines[0] ?? "");
    rest = lines.pop() ?? "";
    yield* lines;
  }
  if (rest) yield rest;
}
