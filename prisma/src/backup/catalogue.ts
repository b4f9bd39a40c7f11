import pg from "pg";
import type { Connection } from "../database";
import { HISTORY_TABLE, type Migration } from "../migrations/history";

export const quote = (name: string): string => pg.escapeIdentifier(name);

/** Tells Jotto's tables and types from any that an operator keeps beside them. */
export const isMadeBy = (migrations: readonly Migration[], name: string): boolean =>
  migrations.some(({ sql }) => sql.includes(quote(name)));

async function list(connection: Connection, sql: string): Promise<string[]> {
  return (await connection.query(sql)).rows.map(({ name }) => String(name));
}

export const listTables = (connection: Connection): Promise<string[]> =>
  list(
    connection,
    `SELECT tablename AS name FROM pg_tables
     WHERE schemaname = current_schema() AND tablename <> '${HISTORY_TABLE}' ORDER BY 1`,
  );

export const listEnums = (connection: Connection): Promise<string[]> =>
  list(
    connection,
    "SELECT typname AS name FROM pg_type WHERE typtype = 'e' AND typnamespace = quote_ident(current_schema())::regnamespace",
  );

/** The type of each column that can be written, by name. */
export async function listColumns(connection: Connection, table: string): Promise<Map<string, string>> {
  const { rows } = await connection.query(
    `SELECT attname, format_type(atttypid, atttypmod) AS type FROM pg_attribute
     WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum`,
    [quote(table)],
  );
  return new Map(rows.map(({ attname, type }) => [String(attname), String(type)]));
}

/** Lets `work` fill the tables in any order. Every reference is checked when the keys are put back. */
export async function withoutForeignKeys(connection: Connection, work: () => Promise<void>): Promise<void> {
  const { rows } = await connection.query(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
            format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND connamespace = quote_ident(current_schema())::regnamespace ORDER BY oid`,
  );
  for (const { drop } of rows) await connection.exec(String(drop));
  await work();
  for (const { add } of rows) await connection.exec(String(add));
}
