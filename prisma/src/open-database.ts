import type { Database, DatabaseLocation, DatabaseOptions } from "./database";
import { openServer } from "./server/open-server";

/** Opens the database and brings it up to date. Throws a `DatabaseError` when it cannot. */
export async function openDatabase(
  location: DatabaseLocation,
  options: DatabaseOptions = {},
): Promise<Database> {
  if ("url" in location) return openServer(location.url, options);
  // Loaded late, so that a process that uses a server never pays for PGlite.
  const { takeFolder } = await import("./embedded/take-folder");
  const { openPGlite } = await import("./embedded/open-pglite");
  const { pglite, unlock } = await takeFolder(location.folder);
  return openPGlite(pglite, unlock);
}
