import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { openTestDatabase } from "@jotto/database/testing";
import { expect, onTestFinished, test } from "vitest";
import { isOutage } from "./outages";
import { WorkerPool } from "./workers/pool";

test("a crashed worker is an outage, and a task that throws is not", async () => {
  const folder = mkdtempSync(join(tmpdir(), "jotto-outage-"));
  const tasks = join(folder, "tasks.mjs");
  writeFileSync(tasks, "export const crash = () => process.exit(1); export const bug = () => null.x;");
  const pool = new WorkerPool(pathToFileURL(tasks), { threads: 1, waiting: 1 });
  onTestFinished(() => pool.close().then(() => rmSync(folder, { recursive: true })));

  expect(await pool.run("crash", null).catch(isOutage)).toBe(true);
  expect(await pool.run("bug", null).catch(isOutage)).toBe(false);
});

test("a database that is stopping is an outage, and a wrong query is not", async () => {
  const { prisma, close } = await openTestDatabase();
  onTestFinished(close);
  const raise = (code) => prisma.$executeRawUnsafe(`DO $$ BEGIN RAISE SQLSTATE '${code}'; END $$`);

  expect(await raise("57P01").catch(isOutage)).toBe(true);
  expect(await raise("42601").catch(isOutage)).toBe(false);
  expect(await prisma.player.createMany({ data: [{ id: "a" }, { id: "a" }] }).catch(isOutage)).toBe(false);
});
