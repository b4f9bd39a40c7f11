import { closeSync, fsyncSync, openSync, statSync } from "node:fs";
import { codeOf } from "../database-error";

/** Flushes a file, or a folder's list of names, to the disk. */
export function syncPath(path: string): void {
  const isFolder = statSync(path).isDirectory();
  // Windows cannot flush a folder, nor a file that is open only for reading.
  if (isFolder && process.platform === "win32") return;
  const descriptor = openSync(path, isFolder ? "r" : "r+");
  try {
    fsyncSync(descriptor);
  } catch (error) {
    // Some shared file systems cannot flush a folder either. PostgreSQL lets that pass too.
    if (!isFolder || codeOf(error) !== "EINVAL") throw error;
  } finally {
    closeSync(descriptor);
  }
}
