// What must be known of a server before Jotto uses it.
import pg from "pg";
import { codeOf, DatabaseError } from "../database-error";
import { migrations } from "../generated/migrations";
import { HISTORY_TABLE } from "../migrations/history";
import { explainServerFailure } from "./explain-server-failure";
import { withClient } from "./session";

export type Access = "read" | "write";

/** Gives the schema of Jotto's tables, which then exists, and any advice for the operator. */
export const surveyServer = (url: string, access: Access) =>
  withClient(url, async (client) => {
    // A backup is the way out of a database with another encoding.
    if (access === "write") await requireUtf8(client);
    await withClient(url, (other) => requireOwnSessions(client, other));
    return chooseSchema(client, new URLSearchParams(url.split("?")[1]).get("schema") || "public");
  }).catch((error: unknown) => {
    throw error instanceof DatabaseError ? error : explainServerFailure(error, url);
  });

async function requireUtf8(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>("SHOW server_encoding");
  const encoding = rows[0]?.server_encoding;
  if (encoding !== "UTF8")
    throw new DatabaseError(
      `The database's encoding is ${encoding}, and Jotto needs UTF8: use a new one, made with "createdb --encoding=UTF8 --locale=C --template=template0 NAME", and move any games to it with "jotto backup" and "jotto restore".`,
    );
}

/** A transaction pooler lends one session to both clients, or another to the first when its own is taken. */
async function requireOwnSessions(one: pg.Client, other: pg.Client): Promise<void> {
  const sessionOf = async (client: pg.Client) =>
    (await client.query<{ id: number }>("SELECT pg_backend_pid() AS id")).rows[0]?.id;
  const first = await sessionOf(one);
  await other.query("BEGIN");
  const shared = (await sessionOf(other)) === first || (await sessionOf(one)) !== first;
  await other.query("ROLLBACK");
  if (shared)
    throw new DatabaseError(
      "The database URL leads to a pooler in transaction mode, where Jotto cannot work: use the direct address, or session mode.",
    );
}

async function holdsJotto(client: pg.Client, schema: string): Promise<boolean> {
  const table = `${pg.escapeIdentifier(schema)}.${HISTORY_TABLE}`;
  const { rowCount } = await client
    .query(`SELECT FROM ${table} WHERE migration_name = $1`, [migrations[0]?.name])
    .catch((error: unknown) => {
      // There is no such table, or it is somebody else's.
      if (codeOf(error) === "42P01" || codeOf(error) === "42501") return { rowCount: 0 };
      throw error;
    });
  return Boolean(rowCount);
}

async function chooseSchema(client: pg.Client, schema: string): Promise<{ schema: string; advice?: string }> {
  if (schema === "public" || (await holdsJotto(client, schema))) return { schema };
  // Version 1.0.0 ignored the schema that it was given.
  if (await holdsJotto(client, "public"))
    return {
      schema: "public",
      advice: `Jotto's tables are already in the schema "public", so "${schema}" is not used: to move them, restore a backup into a new database.`,
    };
  // IF NOT EXISTS would need the right to make one even when it does.
  const { rowCount } = await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [schema]);
  if (!rowCount)
    await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`).catch((error: unknown) => {
      // Another process has just made it.
      if (codeOf(error) !== "42P06" && codeOf(error) !== "23505") throw error;
    });
  return { schema };
}
