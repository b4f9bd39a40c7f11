import type { Connection } from "../database";
import { DatabaseError } from "../database-error";
import { migrations } from "../generated/migrations";
import { HISTORY_TABLE, readHistory, requireKnown } from "../migrations/history";
import { isMadeBy, listEnums, listTables, quote } from "./catalogue";

/** A server fills these by itself, before anyone has played. */
const SELF_FILLING = ["DictionaryVersion", "DictionaryPiece", "DailyWord", "Match", "RateLimit", "Uptime"];

/** Drops the schema of a database that nobody has played on, since a backup may need an older one. Refuses any other. */
export async function clearUnused(connection: Connection): Promise<void> {
  const applied = requireKnown(await readHistory(connection), migrations);
  const tables = await listTables(connection);
  for (const table of tables) {
    if (!isMadeBy(applied, table)) throw notEmpty(`it has a table ${table} that is not Jotto's`);
  }
  // Checked twice: first so that a live database is never locked, then for rows written before the lock was taken.
  await requireNoRows(connection, tables);
  if (tables.length > 0) await connection.exec(`LOCK TABLE ${tables.map(quote).join(", ")}`);
  await requireNoRows(connection, tables);

  await connection.exec(`DROP TABLE IF EXISTS ${[...tables, HISTORY_TABLE].map(quote).join(", ")}`);
  for (const type of await listEnums(connection)) {
    if (isMadeBy(applied, type)) await connection.exec(`DROP TYPE ${quote(type)}`);
  }
}

async function requireNoRows(connection: Connection, tables: string[]): Promise<void> {
  for (const table of tables.filter((name) => !SELF_FILLING.includes(name))) {
    const { rows } = await connection.query(`SELECT 1 FROM ${quote(table)} LIMIT 1`);
    if (rows.length > 0) throw notEmpty(`it has rows in ${table}`);
  }
}

const notEmpty = (sign: string) =>
  new DatabaseError(`The database is not empty (${sign}): restore into a new folder or a new database.`);
