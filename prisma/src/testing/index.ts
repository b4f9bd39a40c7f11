import type { Database } from "../database";
import { openPGlite } from "../embedded/open-pglite";
import { openDatabase } from "../open-database";
import { startEmptyPGlite } from "./empty-pglite";
import { createTestDatabaseUrl } from "./scratch-database";

export { createTestDatabaseUrl };

/** `location` is null in memory, where nothing else can open the same database. */
export type TestDatabase = Database & { location: { url: string } | null };

/** A fresh, migrated database: in memory, or on the server that TEST_DATABASE_URL names. Closing discards it. */
export async function openTestDatabase(): Promise<TestDatabase> {
  if (!process.env.TEST_DATABASE_URL)
    return { ...(await openPGlite(await startEmptyPGlite())), location: null };

  const { url, drop } = await createTestDatabaseUrl();
  try {
    const database = await openDatabase({ url });
    return { ...database, location: { url }, close: () => database.close().finally(drop) };
  } catch (error) {
    await drop();
    throw error;
  }
}
