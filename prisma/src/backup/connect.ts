import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Connection, DatabaseLocation } from "../database";
import { DatabaseError, reasonOf } from "../database-error";
import { connectionTo, sessionSettings, withClient } from "../server/session";
import { surveyServer, type Access } from "../server/survey";

type Work<Result> = (connection: Connection) => Promise<Result>;

/** Makes a value's text the same on every server, and lets a long copy finish. */
const SETTINGS = `SET TIME ZONE 'UTC'; SET DateStyle = ISO; SET extra_float_digits = 3;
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
  access: Access = "read",
): Promise<Result> {
  async function prepared(connection: Connection) {
    await connection.exec(SETTINGS);
    return work(connection);
  }
  try {
    return await ("url" in location
      ? onServer(location.url, prepared, access)
      : inFolder(location.folder, prepared));
  } catch (error) {
    throw error instanceof DatabaseError
      ? error
      : new DatabaseError(`The database failed: ${reasonOf(error)}.`);
  }
}

async function onServer<Result>(url: string, work: Work<Result>, access: Access): Promise<Result> {
  const { schema } = await surveyServer(url, access);
  return withClient(url, async (client) => {
    await client.query(sessionSettings(schema));
    return work(connectionTo(client));
  });
}

async function inFolder<Result>(path: string, work: Work<Result>): Promise<Result> {
  const { takeFolder } = await import("../embedded/take-folder");
  const { pglite, unlock } = await takeFolder(path);
  return work(pglite).finally(() => pglite.close().finally(unlock));
}
