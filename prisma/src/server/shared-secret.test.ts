import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../open-database";
import { createTestDatabaseUrl } from "../testing";

async function scratchUrl() {
  const { url, drop } = await createTestDatabaseUrl();
  onTestFinished(drop);
  return url;
}

/** "opened", or the refusal. */
const open = (url, sharedSecret, onConnect = () => {}) =>
  openDatabase({ url }, { sharedSecret }).then(
    async (database) => {
      const stop = await database.listen("changed", { onMessage() {}, onConnect });
      onTestFinished(() => stop().then(database.close));
      return "opened";
    },
    (error) => error.message,
  );

describe.runIf(process.env.TEST_DATABASE_URL)("on a server", () => {
  test("of different secrets that start together, no two are let in", async () => {
    const url = await scratchUrl();
    const outcomes = await Promise.all(["a", "b", "c", "d"].map((secret) => open(url, secret)));
    expect(outcomes.filter((outcome) => outcome.includes("AUTH_SECRET")).length).toBeGreaterThanOrEqual(3);
  });

  test("each database has one secret of its own", async () => {
    const [one, other] = [await scratchUrl(), await scratchUrl()];
    expect([await open(one, "a"), await open(one, "a"), await open(other, "b")]).toEqual(
      Array(3).fill("opened"),
    );
  });

  test("a process is seen again once its connection is back", async () => {
    const [url, onConnect] = [await scratchUrl(), vi.fn()];
    await open(url, "a", onConnect);
    await vi.waitUntil(() => onConnect.mock.calls.length === 1, 60_000);
    const admin = new pg.Client(url);
    await admin.connect();
    await admin.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                       WHERE datname = current_database() AND pid <> pg_backend_pid()`);
    await admin.end();
    await vi.waitUntil(() => onConnect.mock.calls.length === 2, 60_000);
    expect(await open(url, "b")).toContain("AUTH_SECRET");
  });
});
