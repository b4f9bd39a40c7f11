import { Unzip, UnzipInflate, zipSync } from "fflate";
import { FILE_LIMITS } from "../limits";
import { tooLarge } from "../unreadable";

/** Deflate expands about a thousandfold at most, so one step overshoots the limit by a few megabytes. */
const STEP = 4096;
const MAX_PARTS = 5000;

/**
 * Counts the bytes that really come out, since the sizes that an archive declares can lie.
 */
export function unpack(bytes: Uint8Array): { names: string; parts: Map<string, Buffer> } {
  const names: string[] = [];
  const parts = new Map<string, Uint8Array[]>();
  let [unpacked, unfinished] = [0, 0];
  const archive = new Unzip((file) => {
    if (names.push(file.name) > MAX_PARTS) throw tooLarge(FILE_LIMITS.unpackedBytes, { isUnpacked: true });
    if (!/(?:\.xml|\.rels|^mimetype)$/i.test(file.name)) return;
    const limit = file.name.startsWith("word/") ? FILE_LIMITS.unpackedWordBytes : FILE_LIMITS.unpackedBytes;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    unfinished++;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      if ((unpacked += chunk.length) > limit) throw tooLarge(limit, { isUnpacked: true });
      chunks.push(chunk);
      if (final) unfinished--;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP)
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  if (unfinished > 0) throw new Error("The archive is cut short.");
  return {
    names: names.join("\n"),
    parts: new Map([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)])),
  };
}

/** A library is given only the parts that were counted, packed again with no compression. */
export const repack = (parts: Map<string, Buffer>): Buffer =>
  Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }));
