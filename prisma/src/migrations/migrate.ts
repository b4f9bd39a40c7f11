import type { Connection } from "../database";
import { DatabaseError, reasonOf } from "../database-error";
import { addToHistory, readHistory, requireKnown, type Migration } from "./history";

/** The lock that Prisma's own tools take. */
const ADVISORY_LOCK = 72707369;

/** Applies the missing migrations in order, each in a transaction. Any number of runners may overlap. */
export async function migrate(connection: Connection, migrations: readonly Migration[]): Promise<void> {
  for (;;) {
    // At a stricter level, a runner that waited for the lock would not see what its holder did.
    await connection.exec("BEGIN ISOLATION LEVEL READ COMMITTED");
    try {
      await connection.exec(`SELECT pg_advisory_xact_lock(${ADVISORY_LOCK})`);
      const applied = requireKnown(await readHistory(connection), migrations);
      const next = migrations.find((migration) => !applied.includes(migration));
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

async function apply(connection: Connection, migration: Migration): Promise<void> {
  try {
    await addToHistory(connection, migration);
    await connection.exec(migration.sql);
  } catch (cause) {
    throw new DatabaseError(`Migration ${migration.name} failed and was rolled back: ${reasonOf(cause)}.`, {
      cause,
    });
  }
}
