import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { WorkerPool } from "./pool";

const folder = mkdtempSync(join(tmpdir(), "jotto-pool-"));
const tasks = join(folder, "tasks.mjs");
writeFileSync(tasks, "export const double = (n) => 2 * n; export const crash = () => process.exit(1);");
const pool = new WorkerPool(pathToFileURL(tasks), { threads: 1, waiting: 2 });

afterAll(async () => {
  await pool.close();
  rmSync(folder, { recursive: true });
});

test("work beyond the queue is refused, and the rest is done", async () => {
  const outcomes = await Promise.all(
    [1, 2, 3, 4].map((n) => pool.run("double", n).catch((error) => error.code)),
  );
  expect(outcomes).toEqual([2, 4, 6, "SERVICE_UNAVAILABLE"]);
});

test("a crashed thread is replaced", async () => {
  await expect(pool.run("crash", null)).rejects.toThrow();
  expect(await pool.run("double", 21)).toBe(42);
});
