import fs, { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RESERVE_BYTES } from "@jotto/database";
import { openTestDatabase } from "@jotto/database/testing";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { BACKUP_DAYS, backUpDaily } from "./daily-backups";
import { installRuntime } from "./runtime";

const MB = 2 ** 20;
const log = { info() {}, warn: vi.fn() };
let database, folder, time;

const nameOf = (day) => `jotto-2020-03-${String(day).padStart(2, "0")}.backup`;
const put = (...days) => days.forEach((day) => writeFileSync(join(folder, nameOf(day)), Buffer.alloc(MB)));
const expectKept = (...days) => expect(readdirSync(folder).sort()).toEqual(days.map(nameOf));
const addPlayer = (createdAt) => database.prisma.player.create({ data: { id: "ada", createdAt } });

/** A disk on which the folder's files may take this much before they come within twice the reserve. */
function limitFolderTo(bytes) {
  const used = () => readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  const statfs = vi
    .spyOn(fs, "statfsSync")
    .mockImplementation(() => ({ bsize: 1, bavail: 2 * RESERVE_BYTES + bytes - used() }));
  syncBuiltinESMExports();
  onTestFinished(() => void (statfs.mockRestore(), syncBuiltinESMExports()));
}

async function addLargeList() {
  await database.prisma.dictionaryVersion.create({
    data: { id: "large", pieces: { create: { position: 0, text: "x".repeat(1.5 * MB) } } },
  });
  onTestFinished(() => database.prisma.dictionaryVersion.deleteMany());
}

beforeAll(async () => void (database = await openTestDatabase()));
afterAll(() => database.close());
beforeEach(async () => {
  [folder, time] = [mkdtempSync(join(tmpdir(), "jotto-daily-")), "2020-03-20T10:00Z"];
  installRuntime({ settings: { backupFolder: folder }, database, log, now: () => new Date(time) });
  await database.prisma.player.deleteMany();
  await addPlayer(new Date("2020-01-01"));
  return () => rmSync(folder, { recursive: true });
});

test("a backup is gone before it is seven days old, even between two backups", async () => {
  expect(BACKUP_DAYS).toBe(7);
  put(13, 14, 15, 16, 17, 18, 19);
  await backUpDaily();
  expectKept(14, 15, 16, 17, 18, 19, 20);
  time = "2020-03-20T23:10Z";
  await backUpDaily();
  expectKept(15, 16, 17, 18, 19, 20);
});

test("after weeks off, the newest old backup goes only once today's is made", async () => {
  put(1, 2, 3);
  const failure = vi.spyOn(database, "backUp").mockRejectedValueOnce(new Error("broken"));
  onTestFinished(() => failure.mockRestore());
  await expect(backUpDaily()).rejects.toThrow("broken");
  expectKept(3);
  await backUpDaily();
  expectKept(20);
});

test("backups dated in the future count, but never push out today's", async () => {
  put(21, 22, 23, 24, 25, 26, 27);
  await backUpDaily();
  expectKept(20, 22, 23, 24, 25, 26, 27);
});

test("a killed server's drafts are cleared, and other files are not", async () => {
  const others = ["mine.backup", "mine.backup.0a1b2c3d.partial"];
  for (const name of [`${nameOf(19)}.0a1b2c3d.partial`, ...others]) writeFileSync(join(folder, name), "");
  await backUpDaily();
  expect(readdirSync(folder).sort()).toEqual([nameOf(20), ...others]);
});

test("the oldest backups make room for today's, as it grows and afterwards", async () => {
  put(16, 17, 18, 19);
  await addLargeList();
  limitFolderTo(4.2 * MB);
  await backUpDaily();
  expectKept(18, 19, 20);
  limitFolderTo(0);
  await backUpDaily();
  expectKept(20);
});

test("with no room beside the newest backup, that stays and none is made", async () => {
  put(18, 19);
  await addLargeList();
  limitFolderTo(2.2 * MB);
  await expect(backUpDaily()).rejects.toThrow("under 128 MB free");
  expectKept(19);
});

test("a stop abandons a backup in progress, quietly", async () => {
  put(1);
  const [stopping, { backUp }] = [new AbortController(), database];
  const stopped = vi
    .spyOn(database, "backUp")
    .mockImplementation((file, beforeWrite) =>
      backUp(file, (bytes) => beforeWrite(bytes).then(() => stopping.abort())),
    );
  onTestFinished(() => stopped.mockRestore());
  await backUpDaily(stopping.signal);
  expectKept(1);
});

test("the last backup of a lost database outlives its empty successor's, however old or short of room", async () => {
  put(1, 2);
  await database.prisma.player.deleteMany();
  await backUpDaily();
  expectKept(2);

  time = "2099-03-20T10:00Z";
  await addPlayer(new Date(time));
  await backUpDaily();
  limitFolderTo(0);
  await backUpDaily();
  expect(readdirSync(folder).sort()).toEqual([nameOf(2), "jotto-2099-03-20.backup"]);
  expect(log.warn).toHaveBeenCalledWith(
    { file: join(folder, nameOf(2)) },
    expect.stringContaining("earlier"),
  );
});

test("when the last player leaves, their backups still expire", async () => {
  time = "2099-03-20T10:00Z";
  await backUpDaily();
  expect(readdirSync(folder)).toHaveLength(1);
  await database.prisma.player.deleteMany();
  time = "2099-03-27T00:00Z";
  await backUpDaily();
  expectKept();
});
