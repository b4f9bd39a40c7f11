import { randomBytes } from "node:crypto";
import { createWriteStream, lstatSync } from "node:fs";
import { link, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { BeforeWrite } from "../database";
import { codeOf, DatabaseError, reasonOf } from "../database-error";
import { syncPath } from "../embedded/sync-path";
import type { Line } from "./format";

/** The file appears whole or not at all, for its owner alone, and never in place of another. Gives its rows. */
export async function writeLines(
  file: string,
  batches: AsyncIterable<Line[]>,
  beforeWrite?: BeforeWrite,
): Promise<number> {
  let rows = 0;
  async function* asBytes(): AsyncGenerator<Buffer> {
    for await (const lines of batches) {
      rows += lines.filter(Array.isArray).length;
      const bytes = Buffer.from(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
      await beforeWrite?.(bytes.length);
      yield bytes;
    }
  }
  const taken = new DatabaseError(`${file} exists already: choose another name.`);
  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  try {
    if (lstatSync(file, { throwIfNoEntry: false })) throw taken;
    await pipeline(asBytes(), createGzip(), createWriteStream(draft, { flags: "wx", mode: 0o600 }));
    syncPath(draft);
    // A rename alone would replace a file that has appeared meanwhile. Some disks have no links.
    await link(draft, file).catch(() => writeFile(file, "", { flag: "wx" }).then(() => rename(draft, file)));
    syncPath(dirname(file));
    return rows;
  } catch (cause) {
    if (cause instanceof DatabaseError) throw cause;
    if (codeOf(cause) === "EEXIST") throw taken;
    const reason = codeOf(cause) === "ENOENT" ? "its folder does not exist" : reasonOf(cause);
    throw new DatabaseError(`${file} could not be written: ${reason}.`, { cause });
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}
