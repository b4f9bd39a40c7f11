import fs, { existsSync, readdirSync, readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../open-database";
import { startRival } from "../testing/rival-process";
import { scratchFolder } from "../testing/scratch-folder";
import { backUpFrom } from "./back-up";
import { withConnection } from "./connect";
import { fill } from "./rows.test-support";

const linesIn = (file) => gunzipSync(readFileSync(file)).toString().split("\n").sort();
const LEFTOVERS = `SELECT FROM pg_trigger WHERE NOT tgisinternal
  UNION ALL SELECT FROM pg_namespace WHERE nspname = 'backup_copy'`;

async function open(home) {
  const database = await openDatabase({ folder: join(home, "db") });
  onTestFinished(database.close);
  return database;
}

test("rows that are changed, deleted and added all through a backup appear as they were at its start", async () => {
  const home = scratchFolder();
  await fill({ folder: join(home, "db") });
  await withConnection({ folder: join(home, "db") }, async (connection) => {
    await connection.exec(`UPDATE "Game" SET "playerId" = 'guest'`);
    await backUpFrom(connection, join(home, "still"));
  });
  const database = await open(home);
  const { prisma } = database;
  let step = 0;
  await database.backUp(join(home, "busy"), async () => {
    step++;
    // From both ends, so that some rows have been read already and others not.
    await prisma.game.deleteMany({ where: { id: { in: [`game-${step}`, `game-${249 - step}`] } } });
    await prisma.game.updateMany({
      where: { id: { in: ["game-100", `game-${125 + step}`, `game-${215 - step}`] } },
      data: { revision: { increment: 1 } },
    });
    await prisma.player.create({ data: { id: `late-${step}` } });
    await prisma.dictionaryVersion.deleteMany({ where: { id: "two" } });
    // A cascade takes this player's standing.
    await prisma.player.deleteMany({ where: { id: "ada" } });
    // Lets new rows take the addresses of old ones.
    await database.prisma.$queryRawUnsafe(`VACUUM "Game", "Player", "DictionaryVersion"`);
  });
  expect(await prisma.standing.count()).toBe(0);
  expect(linesIn(join(home, "busy"))).toEqual(linesIn(join(home, "still")));
  expect(await database.prisma.$queryRawUnsafe(LEFTOVERS)).toEqual([]);
});

test("a value keeps a byte order mark at its start", async () => {
  const home = scratchFolder();
  const database = await open(home);
  await database.prisma.player.create({ data: { id: "\uFEFFada" } });
  await database.backUp(join(home, "backup"));
  expect(linesIn(join(home, "backup")).join()).toContain('["\uFEFFada",');
});

test("a backup that is abandoned once the database is read-only leaves nothing behind", async () => {
  const home = scratchFolder();
  const database = await open(home);
  const abandoned = database.backUp(join(home, "backup"), async () => {
    const statfs = vi.spyOn(fs, "statfsSync").mockReturnValue({ bavail: 1, bsize: 1 });
    syncBuiltinESMExports();
    onTestFinished(() => void (statfs.mockRestore(), syncBuiltinESMExports()));
    throw new Error(`full: ${database.isFull()}`);
  });
  await expect(abandoned).rejects.toThrow("full: true");
  expect(await database.prisma.$queryRawUnsafe(LEFTOVERS)).toEqual([]);
  expect(readdirSync(home).filter((name) => name.startsWith("backup"))).toEqual([]);
});

test("after a kill in the middle of a backup, rows can be changed and no trigger is left", async () => {
  const home = scratchFolder();
  const rival = await startRival(`
    import { openDatabase } from "./index.ts";
    const { prisma, backUp } = await openDatabase(${JSON.stringify({ folder: join(home, "db") })});
    await prisma.player.create({ data: { id: "ada" } });
    await new Promise((begun) => backUp(${JSON.stringify(join(home, "backup"))}, () => new Promise(begun)))`);
  await rival.kill();
  const { prisma } = await open(home);
  expect(await prisma.player.deleteMany()).toEqual({ count: 1 });
  expect(await prisma.$queryRawUnsafe(LEFTOVERS)).toEqual([]);
  expect(existsSync(join(home, "backup"))).toBe(false);
});
