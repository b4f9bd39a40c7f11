import { createHash, randomUUID } from "node:crypto";
import { DatabaseError, reasonOf } from "../database-error";

export type Migration = { name: string; sql: string };

/** One connection, to either kind of database. */
export type Connection = {
  query(sql: string, values?: string[]): Promise<{ rows: Record<string, unknown>[] }>;
  /** Runs any number of statements. */
  exec(script: string): Promise<unknown>;
};

// Prisma's own lock and table, so that its tools and this runner agree on what has been applied.
const ADVISORY_LOCK = 72707369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id                  VARCHAR(36) PRIMARY KEY,
    checksum            VARCHAR(64) NOT NULL,
    finished_at         TIMESTAMPTZ,
    migration_name      VARCHAR(255) NOT NULL,
    logs                TEXT,
    rolled_back_at      TIMESTAMPTZ,
    started_at          TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

/** Applies the missing migrations in order, each in a transaction. Any number of runners may overlap. */
export async function migrate(connection: Connection, migrations: readonly Migration[]): Promise<void> {
  for (;;) {
    // At a stricter level, a runner that waited for the lock would not see what its holder did.
    await connection.exec("BEGIN ISOLATION LEVEL READ COMMITTED");
    try {
      await connection.exec(`SELECT pg_advisory_xact_lock(${ADVISORY_LOCK})`);
      const next = firstMissing(await readHistory(connection), migrations);
      if (next) await apply(connection, next);
      await connection.exec("COMMIT");
      if (!next) return;
    } catch (error) {
      // A lost connection cannot roll back and need not; the first error is the one to report.
      await connection.exec("ROLLBACK").catch(() => undefined);
      throw error;
    }
  }
}

/** The checksum of each applied migration, by name. */
async function readHistory(connection: Connection): Promise<Map<string, unknown>> {
  const table = await connection.query(
    "SELECT 1 FROM pg_tables WHERE schemaname = 'public' AND tablename = '_prisma_migrations'",
  );
  if (table.rows.length === 0) return new Map();
  const { rows } = await connection.query(
    `SELECT migration_name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name`,
  );
  return new Map(rows.map((row) => [String(row.migration_name), row.checksum]));
}

function firstMissing(
  history: Map<string, unknown>,
  migrations: readonly Migration[],
): Migration | undefined {
  for (const [name, checksum] of history) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new DatabaseError(
        `The database was written by a newer version of Jotto (this one does not know migration ${name}) and was left untouched: upgrade Jotto.`,
      );
    }
    if (checksumOf(known) !== checksum) {
      throw new DatabaseError(
        `Migration ${name} has changed since it was applied to this database (its checksum differs): restore the original, and put the change in a new migration.`,
      );
    }
  }
  return migrations.find((migration) => !history.has(migration.name));
}

async function apply(connection: Connection, migration: Migration): Promise<void> {
  try {
    await connection.exec(CREATE_HISTORY);
    await connection.exec(migration.sql);
    await connection.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), checksumOf(migration), migration.name],
    );
  } catch (cause) {
    throw new DatabaseError(`Migration ${migration.name} failed and was rolled back: ${reasonOf(cause)}.`, {
      cause,
    });
  }
}

function checksumOf(migration: Migration): string {
  return createHash("sha256").update(migration.sql).digest("hex");
}
