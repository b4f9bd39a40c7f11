import { existsSync } from "node:fs";
import { mkdir, realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import pg from "pg";
import type { DatabaseLocation } from "../database";
import { DatabaseError, reasonOf } from "../database-error";
import { lockFolder } from "../embedded/folder-lock";
import type { Connection } from "../migrations/migrate";
import { explainServerFailure } from "../server/explain-server-failure";

type Work<Result> = (connection: Connection) => Promise<Result>;

/** Makes a value's text the same on every server, and lets a long copy finish. */
const SETTINGS = `SET TIME ZONE 'UTC'; SET search_path = public; SET DateStyle = ISO; SET extra_float_digits = 3;
  SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0`;

/** For commands that must not make a database where there is none. */
export function requireExisting(location: DatabaseLocation): void {
  if ("folder" in location && !existsSync(join(location.folder, "PG_VERSION"))) {
    throw new DatabaseError(
      `There is no database in ${location.folder}: set JOTTO_DATA_DIR or DATABASE_URL as you do for the server.`,
    );
  }
}

/** One connection to the database as it is, with no migration. A transaction left open is rolled back. */
export async function withConnection<Result>(
  location: DatabaseLocation,
  work: Work<Result>,
): Promise<Result> {
  async function prepared(connection: Connection) {
    await connection.exec(SETTINGS);
    return work(connection);
  }
  try {
    return await ("url" in location ? onServer(location.url, prepared) : inFolder(location.folder, prepared));
  } catch (error) {
    throw error instanceof DatabaseError
      ? error
      : new DatabaseError(`The database failed: ${reasonOf(error)}.`);
  }
}

async function onServer<Result>(url: string, work: Work<Result>): Promise<Result> {
  let client: pg.Client;
  try {
    client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000, keepAlive: true });
    // A lost connection also fails the next query, which reports it.
    await client.on("error", () => undefined).connect();
  } catch (error) {
    throw explainServerFailure(error, url);
  }
  try {
    return await work({
      query: (sql, values) => client.query(sql, values),
      exec: (sql) => client.query(sql),
    });
  } finally {
    await client.end();
  }
}

async function inFolder<Result>(path: string, work: Work<Result>): Promise<Result> {
  const { initialiseFolder } = await import("../embedded/initialise-folder");
  const { startDurablePGlite } = await import("../embedded/durable-pglite");
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  // The server locks the folder by its real name.
  const folder = existsSync(path) ? await realpath(path) : path;
  const unlock = await lockFolder(folder).catch((cause: unknown) => {
    if (!(cause instanceof DatabaseError)) throw cause;
    throw new DatabaseError(`The database folder ${folder} is in use: stop the server first.`, { cause });
  });
  try {
    await initialiseFolder(folder);
    const pglite = await startDurablePGlite(folder);
    return await work(pglite).finally(() => pglite.close());
  } finally {
    await unlock();
  }
}
