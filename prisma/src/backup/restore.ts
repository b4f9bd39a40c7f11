import type { Connection, DatabaseLocation } from "../database";
import { DatabaseError, reasonOf } from "../database-error";
import { migrations } from "../generated/migrations";
import { requireKnown, type Migration } from "../migrations/history";
import { migrate } from "../migrations/migrate";
import { listColumns, listTables, quote, withoutForeignKeys } from "./catalogue";
import { clearUnused } from "./clear-unused";
import { withConnection } from "./connect";
import { readBackup, type Batch } from "./read-backup";
import { withWholeEnums } from "./whole-enums";

/** Loads a backup into an empty database and brings it up to date, all or nothing. Gives the number of rows. */
export async function restore(location: DatabaseLocation, file: string): Promise<number> {
  // The whole file is read first, so that a bad one does not even make a database folder.
  let applied: Migration[] = [];
  let rows = 0;
  for await (const part of readBackup(file)) {
    if ("rows" in part) rows += part.rows.length;
    else applied = requireKnown(part.migrations, migrations, file);
  }

  async function loadAll(connection: Connection) {
    await connection.exec("BEGIN ISOLATION LEVEL READ COMMITTED");
    try {
      await load(connection, file, applied);
    } catch (error) {
      await connection.exec("ROLLBACK").catch(() => undefined);
      if (error instanceof DatabaseError) throw error;
      throw new DatabaseError(`${file} could not be restored, and nothing was changed: ${reasonOf(error)}.`);
    }
    await connection.exec("COMMIT");
  }
  await withConnection(location, loadAll, "write");
  return rows;
}

async function load(connection: Connection, file: string, applied: Migration[]): Promise<void> {
  await clearUnused(connection);
  await migrate(insideTransaction(connection), applied);
  await withoutForeignKeys(connection, async () => {
    for await (const part of readBackup(file)) if ("rows" in part) await insert(connection, part);
  });
  await migrate(insideTransaction(connection), migrations);
  // Without statistics, the first queries on the loaded tables would be planned blind.
  // They are named, since a bare ANALYZE would lock another site's tables too, until the restore ends.
  await connection.exec(`ANALYZE ${(await listTables(connection)).map(quote).join(", ")}`);
}

/** `migrate` commits each migration. Here they must all stand or fall with the restore. */
function insideTransaction(connection: Connection): Connection {
  return {
    query: (sql, values) => connection.query(sql, values),
    exec: (sql) =>
      /^(BEGIN[A-Z ]*|COMMIT|ROLLBACK)$/.test(sql)
        ? Promise.resolve()
        : connection.exec(withWholeEnums(sql, migrations)),
  };
}

async function insert(connection: Connection, { table, columns, rows }: Batch): Promise<void> {
  const types = await listColumns(connection, table);
  // Types come from the catalogue, so that the file gives the statement nothing but quoted names.
  const cells = columns.map((column, index) => `(cells ->> ${index})::${types.get(column) ?? "text"}`);
  await connection.query(
    `INSERT INTO ${quote(table)} (${columns.map(quote).join(", ")})
     SELECT ${cells.join(", ")} FROM jsonb_array_elements($1::text::jsonb) AS cells`,
    [JSON.stringify(rows)],
  );
}
