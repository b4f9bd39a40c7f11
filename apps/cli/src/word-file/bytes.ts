import { createReadStream, fstatSync, statSync } from "node:fs";
import { FILE_LIMITS } from "@jotto/words/reader";
import { Failure } from "../terminal/output";

const megabytes = FILE_LIMITS.bytes / 2 ** 20;

const tooLarge = (name: string) =>
  new Failure(`The word file ${name} is over ${megabytes} MB: use a shorter list.`);

function explain({ code, message }: NodeJS.ErrnoException, name: string): Failure {
  if (code === "ENOENT" || code === "ENOTDIR") return new Failure(`There is no file at ${name}.`);
  if (code === "EACCES" || code === "EPERM") return new Failure(`You have no permission to read ${name}.`);
  return new Failure(`The word file ${name} could not be read: ${message}.`);
}

/** The bytes of a file, or of standard input for "-". */
export async function readBytes(path: string): Promise<Uint8Array> {
  const piped = path === "-";
  const name = piped ? "on standard input" : `“${path}”`;
  try {
    const stats = piped ? fstatSync(0) : statSync(path);
    if (stats.isDirectory()) throw new Failure(`“${path}” is a folder: name a word file inside it.`);
    if (stats.size > FILE_LIMITS.bytes) throw tooLarge(name);

    // A pipe has no size, so count as it flows.
    const source: AsyncIterable<Buffer> = piped ? process.stdin : createReadStream(path);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of source) {
      size += chunk.length;
      if (size > FILE_LIMITS.bytes) throw tooLarge(name);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw error instanceof Failure ? error : explain(error as NodeJS.ErrnoException, name);
  }
}
