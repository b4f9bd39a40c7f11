// What goes into a backup, however its snapshot is taken.
import type { Connection } from "../database";
import { DatabaseError } from "../database-error";
import { migrations } from "../generated/migrations";
import { readHistory, requireKnown } from "../migrations/history";
import { isMadeBy, listColumns, listTables, quote } from "./catalogue";
import { FORMAT, type Line, type Row } from "./format";

/** One row of a dictionary's can hold megabytes. */
export const batchSizeOf = (table: string): number => (table.startsWith("Dictionary") ? 1 : 200);

/** Each cell gets a character in front, since PGlite would drop a byte order mark from the start of one. */
export const cellsOf = (columns: string[]): string =>
  columns.map((column) => `'.' || ${quote(column)}::text AS ${quote(column)}`).join(", ");

/** Reads what `cellsOf` selects. */
export const rowOf = (cells: Record<string, unknown>, columns: string[]): Row =>
  columns.map((column) => (cells[column] as string | null)?.slice(1) ?? null);

export async function listContents(connection: Connection) {
  const history = await readHistory(connection);
  if (history.length === 0)
    throw new DatabaseError("Jotto has never used this database: there is nothing to back up.");
  const applied = requireKnown(history, migrations);
  return { history, tables: (await listTables(connection)).filter((table) => isMadeBy(applied, table)) };
}

export async function* linesOf(
  connection: Connection,
  { history, tables }: Awaited<ReturnType<typeof listContents>>,
  readRows: (connection: Connection, table: string, columns: string[]) => AsyncIterable<Row[]>,
): AsyncGenerator<Line[]> {
  let rows = 0;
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
