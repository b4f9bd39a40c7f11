import { Buffer } from "node:buffer";
import { Unzip, UnzipInflate } from "fflate";
import { FILE_LIMITS } from "../limits";
import { UnreadableFile } from "../unreadable";

/** Deflate expands about a thousandfold at most, so one step overshoots the limit by a few megabytes. */
const STEP = 4096;
const MAX_PARTS = 5000;

const tooLarge = () =>
  new UnreadableFile(
    "too-large",
    `This file unpacks to over ${FILE_LIMITS.unpackedBytes / 2 ** 20} MB. Save the words alone as CSV or plain text.`,
  );

/** Counts the bytes that really come out, since the sizes that an archive declares can lie. */
export function unzip(bytes: Uint8Array, wanted: RegExp): { names: string[]; parts: Map<string, Buffer> } {
  const names: string[] = [];
  const parts = new Map<string, Buffer>();
  let unpacked = 0;
  let unfinished = 0;
  const archive = new Unzip((file) => {
    if (names.push(file.name) > MAX_PARTS) throw tooLarge();
    if (!wanted.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    unfinished++;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      if ((unpacked += chunk.length) > FILE_LIMITS.unpackedBytes) throw tooLarge();
      chunks.push(chunk);
      if (!final) return;
      parts.set(file.name, Buffer.concat(chunks.splice(0)));
      unfinished--;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP)
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  if (unfinished > 0) throw new Error("The archive is cut short.");
  return { names, parts };
}
