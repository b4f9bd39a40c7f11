import type { Connection, DatabaseLocation } from "../database";
import { DatabaseError } from "../database-error";
import { migrations } from "../generated/migrations";
import { readHistory, requireKnown } from "../migrations/history";
import { isMadeBy, listColumns, listTables, quote } from "./catalogue";
import { requireExisting, withConnection } from "./connect";
import { FORMAT, type Line, type Row } from "./format";
import { writeLines } from "./write-lines";

/** Few, since one row can hold a whole dictionary. */
const BATCH_ROWS = 100;

/** Writes one snapshot of the database to a new file, and gives the number of rows. Changes nothing. */
export async function backUp(location: DatabaseLocation, file: string): Promise<number> {
  requireExisting(location);
  return withConnection(location, (connection) => backUpFrom(connection, file));
}

export async function backUpFrom(connection: Connection, file: string): Promise<number> {
  await connection.exec("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY");
  const history = await readHistory(connection);
  if (history.length === 0)
    throw new DatabaseError("Jotto has never used this database: there is nothing to back up.");
  const applied = requireKnown(history, migrations);
  const tables = (await listTables(connection)).filter((table) => isMadeBy(applied, table));
  // Holds off a migration, whose rewritten tables this snapshot would see as empty. Play goes on.
  await connection.exec(`LOCK TABLE ${tables.map(quote).join(", ")} IN ACCESS SHARE MODE`);

  let rows = 0;
  async function* lines(): AsyncGenerator<Line[]> {
    yield [{ ...FORMAT, migrations: history }];
    for (const table of tables) {
      const columns = [...(await listColumns(connection, table)).keys()];
      yield [{ table, columns }];
      for await (const batch of readRows(connection, table, columns)) {
        rows += batch.length;
        yield batch;
      }
    }
    yield [{ rows }];
  }
  await writeLines(file, lines());
  await connection.exec("COMMIT");
  return rows;
}

async function* readRows(connection: Connection, table: string, columns: string[]): AsyncGenerator<Row[]> {
  const cells = columns.map((column) => `${quote(column)}::text`).join(", ");
  await connection.exec(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT to_json(ARRAY[${cells}])::text AS cells FROM ${quote(table)}`,
  );
  for (;;) {
    const { rows } = await connection.query(`FETCH ${BATCH_ROWS} FROM backup`);
    if (rows.length === 0) break;
    yield rows.map((row) => JSON.parse(String(row.cells)) as Row);
  }
  await connection.exec("CLOSE backup");
}
