import { statfsSync } from "node:fs";
import type { PGlite } from "@electric-sql/pglite";

/** Room for the largest write, its copy in the log, and a new log file of 16 MB. */
export const RESERVE_BYTES = 64 * 2 ** 20;
const EVERY_MS = 1000;

function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** Makes the database read-only while its disk is nearly full. Each call of `isFull` measures it afresh. */
export function watchDisk(pglite: PGlite, folder: string) {
  let full = false;
  function isFull(): boolean {
    try {
      const isLow = freeBytes(folder) < RESERVE_BYTES;
      if (isLow === full) return full;
    } catch {
      // A disk that cannot be measured stays as it was.
      return full;
    }
    full = !full;
    pglite.exec(`SET default_transaction_read_only = ${full}`).catch(() => undefined);
    return full;
  }
  const timer = setInterval(isFull, EVERY_MS).unref();
  return { isFull, stop: () => clearInterval(timer) };
}
