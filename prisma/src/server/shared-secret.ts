// Under two secrets, a site's players would be signed out at random. Each connection's name tells which secret
// its process has, and which schema, and so which site, it serves.
import { hash } from "node:crypto";
import type pg from "pg";
import { DatabaseError } from "../database-error";

/** Seven hex digits tell two secrets apart, and are too few to stand in for one. */
const shortHashOf = (text: string) => hash("sha256", text).slice(0, 7);

/** Every release must give `public` the same name, since two may run side by side during an upgrade. */
const nameOf = (mark: string, schema: string) =>
  schema === "public" ? `jotto ${mark}` : `jotto ${mark} in ${shortHashOf(schema)}`;

export const connectionName = (secret: string, schema: string): string => nameOf(shortHashOf(secret), schema);

export async function requireSameSecret(pool: pg.Pool, secret: string, schema: string): Promise<void> {
  const { rowCount } = await pool.query(
    `SELECT FROM pg_stat_activity
     WHERE datname = current_database() AND application_name ~ $1 AND application_name <> $2`,
    [`^${nameOf("[0-9a-f]{7}", schema)}$`, connectionName(secret, schema)],
  );
  if (!rowCount) return;
  throw new DatabaseError(
    "Another Jotto process is using this database with a different secret: give every process the same AUTH_SECRET, or stop the others first.",
  );
}
