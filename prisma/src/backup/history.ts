import { createHash } from "node:crypto";
import { DatabaseError } from "../database-error";
import type { Connection, Migration } from "../migrations/migrate";
import type { AppliedMigration } from "./format";

export const HISTORY_TABLE = "_prisma_migrations";

export const newerVersion = (subject: string): DatabaseError =>
  new DatabaseError(`${subject} was written by a newer version of Jotto: upgrade Jotto.`);

export async function readHistory(connection: Connection): Promise<AppliedMigration[]> {
  const table = await connection.query("SELECT 1 WHERE to_regclass($1::text) IS NOT NULL", [HISTORY_TABLE]);
  if (table.rows.length === 0) return [];
  const { rows } = await connection.query(
    `SELECT migration_name, checksum FROM ${HISTORY_TABLE}
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name`,
  );
  return rows.map((row) => ({ name: String(row.migration_name), checksum: String(row.checksum) }));
}

/** The migrations that a history names. `subject` is whose history it is, for the message. */
export function requireKnown(
  history: readonly AppliedMigration[],
  migrations: readonly Migration[],
  subject: string,
): Migration[] {
  return history.map(({ name, checksum }) => {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw newerVersion(subject);
    if (createHash("sha256").update(known.sql).digest("hex") !== checksum) {
      throw new DatabaseError(
        `${subject} was written by a Jotto whose migration ${name} differs from this one's.`,
      );
    }
    return known;
  });
}
