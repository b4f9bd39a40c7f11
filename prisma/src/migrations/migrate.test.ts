import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { createTestDatabaseUrl } from "../testing";
import { startEmptyPGlite } from "../testing/empty-pglite";
import { migrate } from "./migrate";

const create = { name: "1_create", sql: "CREATE TABLE marks (n int); INSERT INTO marks VALUES (1);" };
const insert = { name: "2_insert", sql: "INSERT INTO marks VALUES (2);" };

async function emptyPGlite() {
  const pglite = await startEmptyPGlite();
  onTestFinished(() => pglite.close());
  return pglite;
}

async function emptyServerDatabase(): Promise<string> {
  const { url, drop } = await createTestDatabaseUrl();
  onTestFinished(drop);
  return url;
}

async function connect(url: string) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return { query: (sql, values) => client.query(sql, values), exec: (sql) => client.query(sql) };
}

async function contents(connection) {
  const marks = await connection.query("SELECT n FROM marks ORDER BY n");
  const history = await connection.query("SELECT migration_name FROM _prisma_migrations ORDER BY 1");
  return { marks: marks.rows.map((row) => row.n), history: history.rows.map((row) => row.migration_name) };
}

const first = { marks: [1], history: [create.name] };
const both = { marks: [1, 2], history: [create.name, insert.name] };
const hasServer = Boolean(process.env.TEST_DATABASE_URL);
const openEmpty = async () => (hasServer ? connect(await emptyServerDatabase()) : emptyPGlite());

describe("migrate", () => {
  test("rolls a failing migration back, keeps those before it, and can go on", async () => {
    const connection = await openEmpty();
    const broken = { ...insert, sql: `${insert.sql} SELECT 1 / 0;` };
    await expect(migrate(connection, [create, broken])).rejects.toThrow(
      "Migration 2_insert failed and was rolled back: division by zero.",
    );
    expect(await contents(connection)).toEqual(first);

    await migrate(connection, [create, insert]);
    await migrate(connection, [create, insert]);
    expect(await contents(connection)).toEqual(both);
  });

  test("refuses a newer database, or a changed migration, and applies nothing", async () => {
    const connection = await openEmpty();
    await migrate(connection, [create]);
    await expect(migrate(connection, [insert])).rejects.toThrow(/newer version.*1_create/);
    await expect(migrate(connection, [{ ...create, sql: "" }, insert])).rejects.toThrow(/1_create.*checksum/);
    expect(await contents(connection)).toEqual(first);
  });

  test.runIf(hasServer)("applies each migration once under concurrent runners", async () => {
    const url = await emptyServerDatabase();
    const runners = await Promise.all(Array.from({ length: 5 }, () => connect(url)));
    await Promise.all(runners.map((runner) => migrate(runner, [create, insert])));
    expect(await contents(await connect(url))).toEqual(both);
  });
});
