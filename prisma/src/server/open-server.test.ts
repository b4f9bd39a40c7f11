import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { TLSSocket } from "node:tls";
import { inspect } from "node:util";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { backUp, DatabaseError, openDatabase, restore } from "../index";
import { createTestDatabaseUrl } from "../testing";
import { scratchFolder } from "../testing/scratch-folder";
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

async function listenOnLoopback(onConnection) {
  const server = createServer((socket) => onConnection(socket.on("error", () => undefined))).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test.runIf(process.platform !== "win32")("a certificate from a private authority is explained", async () => {
  const pem = execFileSync("openssl", "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=db".split(" "), {
    stdio: "pipe",
  });
  const address = await listenOnLoopback((socket) =>
    socket.once("data", () => {
      socket.write("S");
      new TLSSocket(socket, { isServer: true, key: pem, cert: pem }).on("error", () => undefined);
    }),
  );
  expect(await refusal(`postgresql://ada@${address}/jotto?sslmode=verify-full`)).toContain(
    "sslrootcert=FILE",
  );
});

describe.runIf(process.env.TEST_DATABASE_URL)("on a server", () => {
  async function scratchUrl() {
    const { url, drop } = await createTestDatabaseUrl();
    onTestFinished(drop);
    return url;
  }
  async function open(url, options = {}) {
    const database = await openDatabase({ url }, options);
    onTestFinished(database.close);
    return database;
  }

  test("the tables go in the schema that the URL names, in a restore too", async () => {
    const [url, other] = [`${await scratchUrl()}?schema=Word%20games`, `${await scratchUrl()}?schema=b`];
    const { prisma, pool } = await open(url);
    await prisma.player.create({ data: { id: "ada" } });
    const { rows } = await pool.query("SELECT DISTINCT schemaname FROM pg_stat_user_tables");
    expect(rows).toEqual([{ schemaname: "Word games" }]);
    const file = join(scratchFolder(), "backup");
    await backUp({ url }, file);
    await restore({ url: other }, file);
    expect((await (await open(other)).pool.query('SELECT id FROM b."Player"')).rows).toEqual([{ id: "ada" }]);
  });

  test("tables that were made in public, when the schema was ignored, are still used", async () => {
    const [url, onError] = [await scratchUrl(), vi.fn()];
    await (await open(url)).prisma.player.create({ data: { id: "ada" } });
    expect(await (await open(`${url}?schema=jotto`, { onError })).prisma.player.count()).toBe(1);
    expect(onError.mock.calls[0][0].message).toContain('already in the schema "public"');
  });

  test("a server's own date style and isolation level are not used", async () => {
    const options = encodeURIComponent("-c DateStyle=German -c default_transaction_isolation=serializable");
    const { prisma, pool } = await open(`${await scratchUrl()}?options=${options}`);
    const createdAt = new Date("2026-03-04T05:06:07Z");
    expect(await prisma.player.create({ data: { id: "ada", createdAt } })).toMatchObject({ createdAt });
    expect((await pool.query("SHOW transaction_isolation")).rows).toEqual([
      { transaction_isolation: "read committed" },
    ]);
  });

  test("a pooler that lends one session to every client is refused", async () => {
    const url = new URL(await scratchUrl());
    const [port, host] = [Number(url.port || 5432), url.hostname];
    // The first client signs in. Later ones are told that they have, and get the same session.
    const WELCOME = Buffer.from("R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I", "latin1");
    let session, asker;
    url.host = await listenOnLoopback((client) => {
      let welcomed = !session;
      session ??= connect(port, host).on("data", (bytes) => asker.write(bytes));
      client.on("data", (bytes) => {
        asker = client;
        if (bytes[0] === "X".charCodeAt(0)) client.end();
        else if (welcomed) session.write(bytes);
        else welcomed = client.write(WELCOME);
      });
    });
    onTestFinished(() => void session.destroy());
    expect(await refusal(url.href)).toContain("a pooler in transaction mode");
  });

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
