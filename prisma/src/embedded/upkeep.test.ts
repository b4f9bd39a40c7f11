import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { expect, onTestFinished, test } from "vitest";
import { withConnection } from "../backup/connect";
import { openDatabase } from "../open-database";
import { startRival } from "../testing/rival-process";
import { scratchFolder } from "../testing/scratch-folder";

const MB = 2 ** 20;
const newFolder = () => join(scratchFolder(), "db");
const sizeOf = (folder) =>
  readdirSync(folder, { recursive: true }).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
const logOf = (folder) => sizeOf(join(folder, "pg_wal"));

const storing = (id) =>
  `WITH version AS (INSERT INTO "DictionaryVersion" (id) VALUES ('${id}'))
  INSERT INTO "DictionaryPiece" VALUES ('${id}', 0, repeat('word', 2250000))`;
/** Writes to the log alone, which even a read-only database may do. */
const LOG_9_MB = "SELECT pg_logical_emit_message(false, '', repeat('word', 2250000), true)::text";

async function open(folder) {
  const database = await openDatabase({ folder });
  onTestFinished(database.close);
  return database;
}

test("edits that leave timers no turn keep the log short, and reuse the room of old lists", async () => {
  const folder = newFolder();
  const { prisma } = await open(folder);
  const empty = sizeOf(join(folder, "base"));
  for (let version = 1; version <= 16; version++) {
    await prisma.$queryRawUnsafe(storing(version));
    await prisma.$queryRawUnsafe(`DELETE FROM "DictionaryVersion" WHERE id = '${version - 1}'`);
    expect(logOf(folder)).toBeLessThan(128 * MB);
  }
  expect(sizeOf(join(folder, "base")) - empty).toBeLessThan(80 * MB);
});

test("the log stays short in one long, read-only transaction", async () => {
  const folder = newFolder();
  await withConnection({ folder }, async (connection) => {
    await connection.exec("BEGIN READ ONLY");
    for (let round = 0; round < 16; round++) await connection.exec(LOG_9_MB);
    expect(logOf(folder)).toBeLessThan(128 * MB);
  });
});

test("upkeep that falls due in a transaction spoils neither its commit nor its rollback", async () => {
  const { prisma } = await open(newFolder());
  await prisma.$queryRawUnsafe(storing("old"));
  const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
  await prisma.$transaction(
    async (tx) => {
      await tx.dictionaryVersion.deleteMany();
      for (const id of ["ada", "bob"]) await pause().then(() => tx.player.create({ data: { id } }));
    },
    { timeout: 100_000 },
  );
  const failing = prisma.$transaction((tx) => tx.player.create({ data: { id: "ada" } }).finally(pause));
  await expect(failing).rejects.toMatchObject({ code: "P2002" });
  expect([await prisma.player.count(), await prisma.dictionaryVersion.count()]).toEqual([2, 0]);
});

test("a folder left with a long log and many dead lists shrinks, and then survives a crash", async () => {
  const folder = newFolder();
  await (await openDatabase({ folder })).close();
  // A bare PGlite does no upkeep.
  const bare = await PGlite.create(folder);
  for (let version = 0; version < 16; version++) await bare.exec(storing(version));
  await bare.exec(`DELETE FROM "DictionaryVersion"`);
  await bare.close();
  expect(logOf(folder)).toBeGreaterThan(128 * MB);

  const database = await open(folder);
  let largest = logOf(folder);
  const watch = setInterval(() => (largest = Math.max(largest, logOf(folder))), 1);
  await database.vacuum().finally(() => clearInterval(watch));
  expect(largest).toBeLessThan(128 * MB);
  expect(sizeOf(join(folder, "base"))).toBeLessThan(50 * MB);
  await database.close();

  const rival = await startRival(`
    import { openDatabase } from "./index.ts";
    const { prisma } = await openDatabase(${JSON.stringify({ folder })});
    for (const sql of ${JSON.stringify([1, 2, 3, 4, 5, 6, 7].map(storing))}) await prisma.$queryRawUnsafe(sql)`);
  await rival.kill();
  const { prisma } = await open(folder);
  expect(
    await prisma.$queryRawUnsafe(`SELECT FROM "DictionaryPiece" WHERE text = repeat('word', 2250000)`),
  ).toHaveLength(7);
});
