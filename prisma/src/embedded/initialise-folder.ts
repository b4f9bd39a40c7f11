import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createBrotliDecompress } from "node:zlib";
import { extract } from "tar";
import { DatabaseError, reasonOf } from "../database-error";
import { syncPath } from "./sync-path";

/**
 * Makes an empty database unless there is one. A half-made one would never open, so it is built
 * beside the folder and renamed into place. The caller holds the folder's lock.
 */
export async function initialiseFolder(folder: string): Promise<void> {
  if (existsSync(join(folder, "PG_VERSION"))) return;
  if (existsSync(folder)) {
    if (readdirSync(folder).length > 0) {
      throw new DatabaseError(
        `The database folder ${folder} holds files but no database: move them away, or choose another folder.`,
      );
    }
    rmdirSync(folder);
  }

  const draft = `${folder}.init`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  const { emptyDatabase } = await import("../generated/empty-database");
  // tar passes over a file that it cannot write, with a warning. Its other warning is of leading slashes.
  let failure: unknown;
  const onwarn = (code: string, _message: string, cause: unknown) =>
    code === "TAR_ENTRY_INFO" || (failure ??= cause);
  await pipeline(
    Readable.from(Buffer.from(emptyDatabase, "base64")),
    createBrotliDecompress(),
    extract({ cwd: draft, sync: true, preserveOwner: false, noMtime: true, onwarn }),
  );
  if (failure) throw new DatabaseError(`The database folder ${folder} cannot be made: ${reasonOf(failure)}.`);

  for (const entry of readdirSync(draft, { recursive: true, encoding: "utf8" })) syncPath(join(draft, entry));
  syncPath(draft);
  renameSync(draft, folder);
  syncPath(dirname(folder));
}
