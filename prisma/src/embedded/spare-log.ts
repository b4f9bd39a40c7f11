import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";

const LOG_FILE = /^[0-9A-F]{24}$/;
const KEPT = 2;

/**
 * PostgreSQL renames old log files to be written over later, and never deletes one that it has so renamed.
 * Under a higher `max_wal_size` there can be a gigabyte of them. They hold nothing, and are made again when needed.
 */
export async function removeSpareLog(pglite: PGlite, folder: string): Promise<void> {
  const log = join(folder, "pg_wal");
  const { rows } = await pglite.query<{ name: string }>(
    "SELECT pg_walfile_name(pg_current_wal_insert_lsn()) AS name",
  );
  const spare = readdirSync(log).filter((name) => LOG_FILE.test(name) && rows[0] && name > rows[0].name);
  for (const name of spare.sort().slice(KEPT)) rmSync(join(log, name));
}
