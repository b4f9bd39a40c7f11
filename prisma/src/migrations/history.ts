// Which migrations a database has had. The table is Prisma's own, so that its tools agree with this runner.
import { createHash, randomUUID } from "node:crypto";
import type { Connection } from "../database";
import { DatabaseError } from "../database-error";

export type Migration = { name: string; sql: string };
export type AppliedMigration = { name: string; checksum: string };

export const HISTORY_TABLE = "_prisma_migrations";

const checksumOf = ({ sql }: Migration) => createHash("sha256").update(sql).digest("hex");

export async function readHistory(connection: Connection): Promise<AppliedMigration[]> {
  const table = await connection.query(
    `SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = '${HISTORY_TABLE}'`,
  );
  if (table.rows.length === 0) return [];
  const { rows } = await connection.query(
    `SELECT migration_name, checksum FROM ${HISTORY_TABLE}
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name`,
  );
  return rows.map((row) => ({ name: String(row.migration_name), checksum: String(row.checksum) }));
}

export async function addToHistory(connection: Connection, migration: Migration): Promise<void> {
  await connection.exec(`
    CREATE TABLE IF NOT EXISTS ${HISTORY_TABLE} (
      id                  VARCHAR(36) PRIMARY KEY,
      checksum            VARCHAR(64) NOT NULL,
      finished_at         TIMESTAMPTZ,
      migration_name      VARCHAR(255) NOT NULL,
      logs                TEXT,
      rolled_back_at      TIMESTAMPTZ,
      started_at          TIMESTAMPTZ NOT NULL DEFAULT now(),
      applied_steps_count INTEGER NOT NULL DEFAULT 0
    )`);
  await connection.query(
    `INSERT INTO ${HISTORY_TABLE} (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksumOf(migration), migration.name],
  );
}

/** The migrations that a history names. `subject` is whose history it is, for the message. */
export function requireKnown(
  history: readonly AppliedMigration[],
  migrations: readonly Migration[],
  subject = "The database",
): Migration[] {
  return history.map(({ name, checksum }) => {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new DatabaseError(
        `${subject} was written by a newer version of Jotto (this one does not know migration ${name}) and was left untouched: upgrade Jotto.`,
      );
    }
    if (checksumOf(known) !== checksum) {
      throw new DatabaseError(
        `${subject} had migration ${name} in another form (its checksum differs): restore the original, and put the change in a new migration.`,
      );
    }
    return known;
  });
}
