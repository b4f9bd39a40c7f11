// The embedded database has one connection, so a long transaction, or a copy of its tables, would stop all play.
// The live tables are read a little at a time instead. Rows written since the backup began are passed over, and
// a trigger keeps aside each earlier row that is changed or deleted meanwhile. Together they are one snapshot.
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Connection } from "../database";
import { DatabaseError } from "../database-error";
import { quote } from "./catalogue";
import { batchSizeOf, cellsOf, linesOf, listContents, rowOf } from "./contents";
import type { Line, Row } from "./format";

/** Takes the triggers with it. */
export const DROP_COPY = "DROP SCHEMA IF EXISTS backup_copy CASCADE";

const KEEP_ASIDE = `CREATE FUNCTION backup_copy.keep_aside() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  EXECUTE format('INSERT INTO backup_copy.%I SELECT $1, ($2).*', TG_TABLE_NAME) USING OLD.ctid, OLD;
  RETURN NULL;
END $$`;

/** An `oid` has 32 bits, as `xmin` has. After four billion transactions the cast fails, rather than compare wrongly. */
const isEarlier = (row: string) => `${row}.xmin::text::oid < current_setting('jotto.backup_start')::oid`;

const busy = new WeakSet<Connection>();

export async function* linesOfLiveDatabase(connection: Connection): AsyncGenerator<Line[]> {
  if (busy.has(connection))
    throw new DatabaseError("Another backup is being made: try again when it is done.");
  busy.add(connection);
  try {
    const contents = await listContents(connection);
    await takeSnapshot(connection, contents.tables.map(quote));
    yield* linesOf(connection, contents, readSnapshot);
  } finally {
    // If this fails, the next backup or the next start does it.
    await write(connection, DROP_COPY).catch(() => undefined);
    busy.delete(connection);
  }
}

/** One transaction, even while a nearly full disk has the database read-only: these need next to no room. */
async function write(connection: Connection, ...statements: string[]): Promise<void> {
  await connection.exec(["SET TRANSACTION READ WRITE", ...statements].join(";"));
  await letOthersRun();
}

async function takeSnapshot(connection: Connection, tables: string[]): Promise<void> {
  // A scan that joined another midway would break the order that `readSnapshot` counts on.
  await connection.exec("SET synchronize_seqscans = off");
  await write(connection, DROP_COPY, "CREATE SCHEMA backup_copy", KEEP_ASIDE);
  for (const table of tables)
    await write(
      connection,
      `CREATE UNLOGGED TABLE backup_copy.${table} (_address tid PRIMARY KEY, LIKE ${table} INCLUDING STORAGE)`,
    );
  // This transaction is the snapshot's moment.
  await write(
    connection,
    "SELECT set_config('jotto.backup_start', pg_current_xact_id()::text, false)",
    ...tables.map(
      (table) => `CREATE TRIGGER keep_aside AFTER UPDATE OR DELETE ON ${table} FOR EACH ROW
        WHEN (${isEarlier("OLD")}) EXECUTE FUNCTION backup_copy.keep_aside()`,
    ),
  );
}

/** Each row of the snapshot keeps its address, and is at any moment in just one of the two tables. */
async function* readSnapshot(
  connection: Connection,
  table: string,
  columns: string[],
): AsyncGenerator<Row[]> {
  const limit = `LIMIT ${batchSizeOf(table)}`;
  // A scan by address meets rows in that order, and ORDER BY would sort the rest of the table each time.
  const next = `SELECT _address::text AS _last, ${cellsOf(columns)} FROM (
    (SELECT ctid AS _address, * FROM ${quote(table)} live WHERE ctid > $1::text::tid AND ${isEarlier("live")} ${limit})
    UNION ALL (SELECT * FROM backup_copy.${quote(table)} WHERE _address > $1::text::tid ORDER BY 1 ${limit})
    ORDER BY 1 ${limit}) batch`;
  for (let last = "(0,0)"; ; await letOthersRun()) {
    const { rows } = await connection.query(next, [last]);
    if (rows.length === 0) return;
    last = String(rows.at(-1)?._last);
    // Reading a large list and writing it out are long enough to be two steps.
    await letOthersRun();
    yield rows.map((row) => rowOf(row, columns));
  }
}
