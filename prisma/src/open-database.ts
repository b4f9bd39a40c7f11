import type { Database, DatabaseLocation, DatabaseOptions } from "./database";
import { openServer } from "./server/open-server";

/** Opens the database and brings it up to date. Throws a `DatabaseError` when it cannot. */
export async function openDatabase(
  location: DatabaseLocation,
  options: DatabaseOptions = {},
): Promise<Database> {
  if ("url" in location) return openServer(location.url, options);
  // Loaded late, so that a process that uses a server never pays for PGlite.
  const { openFolder } = await import("./embedded/open-folder");
  return openFolder(location.folder);
}
