import { access, constants, mkdir, realpath } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { codeOf, DatabaseError, reasonOf } from "../database-error";
import { startDurablePGlite } from "./durable-pglite";
import { lockFolder } from "./folder-lock";
import { initialiseFolder } from "./initialise-folder";
import { removeSpareLog } from "./spare-log";
import { addUpkeep } from "./upkeep";

/** Locks the folder, makes its database if there is none, and starts it as it is. */
export async function takeFolder(path: string) {
  let unlock: (() => Promise<void>) | undefined;
  try {
    const folder = await locate(resolve(path));
    unlock = await lockFolder(folder);
    await initialiseFolder(folder);
    await access(folder, constants.W_OK);
    const pglite = await startDurablePGlite(folder);
    await removeSpareLog(pglite, folder);
    addUpkeep(pglite);
    return { pglite, folder, unlock };
  } catch (error) {
    await unlock?.();
    throw error instanceof DatabaseError ? error : explain(error, resolve(path));
  }
}

/** Follows symbolic links, so that every name of a folder leads to the same lock. */
async function locate(folder: string): Promise<string> {
  await mkdir(dirname(folder), { recursive: true, mode: 0o700 });
  try {
    return await realpath(folder);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    return join(await realpath(dirname(folder)), basename(folder));
  }
}

function explain(cause: unknown, folder: string): DatabaseError {
  const fail = (problem: string) => new DatabaseError(`The database folder ${folder} ${problem}.`, { cause });
  switch (codeOf(cause)) {
    case "EACCES":
    case "EPERM":
    case "EROFS":
      return fail("is not writable: this user must be able to write to it and to the folder that holds it");
    case "EEXIST":
    case "ENOTDIR":
      return fail("cannot be made, because a file is in its way");
    case "ENOSPC":
      return fail("is on a disk that is full");
    default:
      return fail(`cannot be opened (${reasonOf(cause)}): if it is damaged, restore it from a backup`);
  }
}
