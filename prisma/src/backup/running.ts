// The embedded database has one connection, so a long transaction would stop all play. Its tables are copied in
// one short step instead, and the copy is read a little at a time, between players' requests.
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Connection } from "../database";
import { DatabaseError } from "../database-error";
import { freeBytes, RESERVE_BYTES } from "../embedded/disk-watch";
import { quote } from "./catalogue";
import { batchSizeOf, cellsOf, linesOf, listContents } from "./contents";
import type { Line, Row } from "./format";

export const DROP_COPY = "DROP SCHEMA IF EXISTS backup_copy CASCADE";

const busy = new WeakSet<Connection>();

export async function* linesOfRunning(connection: Connection, folder?: string): AsyncGenerator<Line[]> {
  if (busy.has(connection))
    throw new DatabaseError("Another backup is being made: try again when it is done.");
  busy.add(connection);
  try {
    if (folder !== undefined) await requireRoom(connection, folder);
    const contents = await listContents(connection);
    // A scan that joined another midway would break the order that `readCopy` counts on.
    await connection.exec("SET synchronize_seqscans = off");
    const copies = contents.tables.map(quote).map(
      (table) => `CREATE UNLOGGED TABLE backup_copy.${table} (LIKE ${table} INCLUDING STORAGE);
      INSERT INTO backup_copy.${table} TABLE ${table}`,
    );
    await connection.exec([DROP_COPY, "CREATE SCHEMA backup_copy", ...copies].join(";"));
    yield* linesOf(connection, contents, readCopy);
  } finally {
    // If this fails, the next backup or the next start does it.
    await connection.exec(DROP_COPY).catch(() => undefined);
    busy.delete(connection);
  }
}

async function requireRoom(connection: Connection, folder: string): Promise<void> {
  const { rows } = await connection.query(
    "SELECT sum(pg_table_size(oid)) AS bytes FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace",
  );
  if (freeBytes(folder) < Number(rows[0]?.bytes) + RESERVE_BYTES)
    throw new DatabaseError(
      "The database's disk has no room for the copy that a running server backs up from: make room, or stop the server first.",
    );
}

async function* readCopy(connection: Connection, table: string, columns: string[]): AsyncGenerator<Row[]> {
  for (let last = "(0,0)"; ; await letOthersRun()) {
    // A scan by address meets rows in that order, and ORDER BY would sort the rest of the table each time.
    const { rows } = await connection.query(
      `SELECT ctid::text AS address, ${cellsOf(columns)} FROM backup_copy.${quote(table)}
       WHERE ctid > $1::text::tid LIMIT ${batchSizeOf(table)}`,
      [last],
    );
    if (rows.length === 0) return;
    last = String(rows.at(-1)?.address);
    yield rows.map((row) => JSON.parse(String(row.cells)) as Row);
  }
}
