import fs, { chmodSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { DatabaseError, openDatabase } from "../index";
import { startRival } from "../testing/rival-process";
import { scratchFolder } from "../testing/scratch-folder";

const NOBODY = 65534;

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

  const fsyncSync = vi.spyOn(fs, "fsyncSync");
  syncBuiltinESMExports();
  onTestFinished(() => {
    fsyncSync.mockRestore();
    syncBuiltinESMExports();
  });
  for (const id of ["ada", "bob", "cyd"]) {
    fsyncSync.mockClear();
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

test("a folder that is not writable is explained", async () => {
  const parent = scratchFolder();
  chmodSync(parent, 0o555);
  // Root can write anywhere, so it becomes somebody else for a moment, once all the code is loaded.
  const { takeFolder } = await import("./take-folder");
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) process.seteuid(NOBODY);
  const taking = takeFolder(join(parent, "db")).finally(() => isRoot && process.seteuid(0));
  await expect(taking).rejects.toThrow("is not writable");
});
