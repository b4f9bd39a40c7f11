import { join } from "node:path";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { backUp, openDatabase, restore } from "../index";
import { createTestDatabaseUrl } from "../testing";
import { scratchFolder } from "../testing/scratch-folder";
import { withClient } from "./session";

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

  test("each schema has one secret of its own", async () => {
    const url = await scratchUrl();
    // `public` comes last, since tables that are there already would be used by all three.
    const sites = [`${url}?schema=one`, `${url}?schema=two`, url];
    for (const site of sites) expect(await open(site, site)).toBe("opened");
    for (const site of sites) {
      expect(await open(site, site)).toBe("opened");
      expect(await open(site, "another")).toContain("AUTH_SECRET");
    }
  });

  test("a restore does not wait for the tables of another schema", async () => {
    const [url, file] = [await scratchUrl(), join(scratchFolder(), "backup")];
    await open(`${url}?schema=one`, "a");
    await backUp({ url: `${url}?schema=one` }, file);
    await withClient(url, async (client) => {
      await client.query(`BEGIN; LOCK one."Player"`);
      const impatient = `${url}?schema=two&options=${encodeURIComponent("-c lock_timeout=10s")}`;
      expect(await restore({ url: impatient }, file)).toBe(0);
    });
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
