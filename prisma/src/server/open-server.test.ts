import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { inspect } from "node:util";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DatabaseError, openDatabase } from "../index";
import { createTestDatabaseUrl } from "../testing";
import { explainServerFailure } from "./explain-server-failure";

/** Everything that a logger could print of the refusal. */
async function refusal(url: string): Promise<string> {
  const error = await openDatabase({ url }).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(DatabaseError);
  return inspect(error);
}

test("an unreachable server is named, without the password", async () => {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  const message = await refusal(`postgresql://ada:hunter2@${address}/jotto`);
  expect(message).toContain(`PostgreSQL at ${address} cannot be reached`);
  expect(message).not.toContain("hunter2");
});

test.for(["ada:hunter2", "postgresql://ada:hunter2#@[/jotto"])(
  "the malformed URL %s is not echoed",
  async (url) => {
    const message = await refusal(url);
    expect(message).toContain("The database URL");
    expect(message).not.toContain("hunter2");
  },
);

test("a password that pg takes for a port and a database is not echoed", () => {
  const { message } = explainServerFailure({ code: "3D000" }, "postgresql://ada:12/hunter2@db/jotto");
  expect(message).toContain("percent-encode");
});

test("a wrong password is explained", () => {
  const { message } = explainServerFailure({ code: "28P01" }, "postgresql://ada:hunter2@db:5432/jotto");
  expect(message).toBe('PostgreSQL at db:5432 refused user "ada": the name or password is wrong.');
});

describe.runIf(process.env.TEST_DATABASE_URL)("on a server", () => {
  test("a missing database is explained", async () => {
    const { url, drop } = await createTestDatabaseUrl();
    await drop();
    expect(await refusal(url)).toContain('has no database "jotto_test_');
  });

  test("losing idle and checked-out connections is reported and survived", async () => {
    const { url, drop } = await createTestDatabaseUrl();
    onTestFinished(drop);
    const onError = vi.fn();
    const { prisma, pool, close } = await openDatabase({ url }, { onError });
    onTestFinished(close);
    const held = await pool?.connect();
    await prisma.player.create({ data: { id: "ada" } });

    const admin = new pg.Client(url);
    await admin.connect();
    await admin.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                       WHERE datname = current_database() AND pid <> pg_backend_pid()`);
    await admin.end();
    await vi.waitUntil(() => pool?.idleCount === 0, 60_000);
    await expect(held?.query("SELECT 1")).rejects.toThrow();
    held?.release(true);

    expect(onError).toHaveBeenCalled();
    expect(await prisma.player.count()).toBe(1);
  });
});
