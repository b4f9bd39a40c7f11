import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createTestDatabaseUrl } from "../testing";
import { claimSecret } from "./claim-secret";

async function scratchUrl() {
  const { url, drop } = await createTestDatabaseUrl();
  onTestFinished(drop);
  return url;
}

/** "claimed", or the refusal. */
const claim = (url: string, secret: string, options = {}) =>
  claimSecret(url, secret, options).then(
    (end) => (onTestFinished(end), "claimed"),
    (error: Error) => error.message,
  );

describe.runIf(process.env.TEST_DATABASE_URL)("on a server", () => {
  test("of different secrets that start together, exactly one is let in", async () => {
    const url = await scratchUrl();
    const outcomes = await Promise.all(["a", "b", "c", "d"].map((secret) => claim(url, secret)));
    expect(outcomes.filter((outcome) => outcome === "claimed")).toHaveLength(1);
    expect(outcomes.filter((outcome) => outcome.includes("AUTH_SECRET"))).toHaveLength(3);
  });

  test("each database has a secret of its own", async () => {
    expect([await claim(await scratchUrl(), "a"), await claim(await scratchUrl(), "b")]).toEqual([
      "claimed",
      "claimed",
    ]);
  });

  test("a claim comes back with its connection", async () => {
    const url = await scratchUrl();
    const onError = vi.fn();
    await claim(url, "a", { onError });
    const admin = new pg.Client(url);
    await admin.connect();
    onTestFinished(() => admin.end());
    const holders = `FROM pg_locks JOIN pg_database ON oid = database
                     WHERE locktype = 'advisory' AND objsubid = 2 AND datname = current_database()`;

    const { rows } = await admin.query(`SELECT pid, pg_terminate_backend(pid) ${holders}`);
    await vi.waitUntil(
      async () => (await admin.query(`SELECT 1 ${holders} AND pid <> ${rows[0].pid}`)).rowCount,
      60_000,
    );
    expect(onError).toHaveBeenCalled();
    expect(await claim(url, "b")).toContain("AUTH_SECRET");
  });
});
