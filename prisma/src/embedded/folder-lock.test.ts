import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startRival } from "../testing/rival-process";
import { scratchFolder } from "../testing/scratch-folder";
import { lockFolder } from "./folder-lock";

test.for([
  ["short", "db"],
  ["long", "d".repeat(150)],
] as const)("a blocked holder keeps a %s path until it is killed", async ([, name]) => {
  const folder = join(scratchFolder(), name);
  const rival = await startRival(`
    import { lockFolder } from "./embedded/folder-lock.ts";
    await lockFolder(${JSON.stringify(folder)})`);
  await expect(lockFolder(folder)).rejects.toThrow(`in use by process ${rival.pid}:`);

  await rival.kill();
  const unlock = await lockFolder(folder);
  await unlock();
  expect(readdirSync(`${folder}.lock`)).toEqual([]);
});

test("a dead claim does not count because a live process has its id", async () => {
  const folder = join(scratchFolder(), "db");
  mkdirSync(`${folder}.lock`);
  writeFileSync(join(`${folder}.lock`, `${process.pid}-0123456789ab`), "");
  const unlock = await lockFolder(folder);
  await unlock();
});

test("of racing starters, exactly one wins", async () => {
  const folder = join(scratchFolder(), "db");
  const results = await Promise.allSettled(Array.from({ length: 4 }, () => lockFolder(folder)));
  const winners = results.filter((result) => result.status === "fulfilled");
  expect(winners).toHaveLength(1);
  await winners[0]?.value();
});
