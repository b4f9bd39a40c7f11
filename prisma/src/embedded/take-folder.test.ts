import { existsSync, fsyncSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { DatabaseError, openDatabase } from "../index";
import { startRival } from "../testing/rival-process";
import { scratchFolder } from "../testing/scratch-folder";

vi.mock(import("node:fs"), async (original) => {
  const fs = await original();
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) };
});

test("a second process is refused, and after kill -9 finds what the first one wrote", async () => {
  const folder = join(scratchFolder(), "not/yet/db");
  const rival = await startRival(`
    import { openDatabase } from "./index.ts";
    const { prisma } = await openDatabase(${JSON.stringify({ folder })});
    await prisma.player.create({ data: { id: "ada" } })`);
  await expect(openDatabase({ folder })).rejects.toThrow(`in use by process ${rival.pid}:`);
  symlinkSync(folder, `${folder}-alias`);
  await expect(openDatabase({ folder: `${folder}-alias` })).rejects.toThrow("in use by process");

  await rival.kill();
  const { prisma, pool, close } = await openDatabase({ folder });
  expect(await prisma.player.count()).toBe(1);
  expect(pool).toBeNull();
  await close();
});

test("a half-made first initialisation is made again, and each commit then syncs", async () => {
  const folder = join(scratchFolder(), "db");
  mkdirSync(`${folder}.init`);
  writeFileSync(join(`${folder}.init`, "PG_VERSION"), "19\n");
  const { prisma, close } = await openDatabase({ folder });
  expect(existsSync(`${folder}.init`)).toBe(false);

  for (const id of ["ada", "bob", "cyd"]) {
    vi.mocked(fsyncSync).mockClear();
    await prisma.player.create({ data: { id } });
    expect(fsyncSync).toHaveBeenCalled();
  }
  await close();
  expect(readdirSync(`${folder}.lock`)).toEqual([]);
});

test("a folder of other files is refused, left alone and unlocked", async () => {
  const folder = join(scratchFolder(), "db");
  mkdirSync(folder);
  writeFileSync(join(folder, "notes.txt"), "");
  await expect(openDatabase({ folder })).rejects.toThrow("holds files but no database");
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
  expect(readdirSync(`${folder}.lock`)).toEqual([]);
});

test("a damaged database is explained", async () => {
  const folder = join(scratchFolder(), "db");
  mkdirSync(folder);
  writeFileSync(join(folder, "PG_VERSION"), "1\n");
  await expect(openDatabase({ folder })).rejects.toThrow(DatabaseError);
});

test("a file in the way is explained", async () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  await expect(openDatabase({ folder: join(file, "db") })).rejects.toThrow("a file is in its way");
});

// Root can write anywhere.
test.runIf(process.getuid?.())("a folder that is not writable is explained", async () => {
  const parent = join(scratchFolder(), "read-only");
  mkdirSync(parent, { mode: 0o555 });
  await expect(openDatabase({ folder: join(parent, "db") })).rejects.toThrow("is not writable");
});
