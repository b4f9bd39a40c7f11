import { once } from "node:events";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { Server } from "@jotto/harness";
import { afterAll, expect, test } from "vitest";
import { outcomeOf, Player, wordsOf } from "./player";
import { until } from "./until";

const SETTINGS = {
  NODE_OPTIONS: `--import ${new URL("small-disk.js", import.meta.url)}`,
  AUTH_URL: "http://127.0.0.1:1234/api/auth",
};

const server = new Server();
afterAll(() => server.remove());

const setDisk = (state) => writeFileSync(join(server.folder, state), "");
const clearDisk = (state) => rmSync(join(server.folder, state));
const ask = async (path, headers) =>
  (await once(get(server.url + path, { headers }), "response"))[0].resume();

test("while it starts, its port is closed, so that a proxy tries another process", async () => {
  const starting = server.start(SETTINGS);
  await until(() => existsSync(join(server.folder, "database")));
  expect(await outcomeOf(ask("/api/health"))).toBe("ECONNREFUSED");
  await starting;
  expect((await ask("/api/health")).statusCode).toBe(200);
});

test.each(["/", "/api/trpc/system.version"])(
  "an offer to change to HTTP/2 at %s is answered",
  async (path) => {
    expect((await ask(path, { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c" })).statusCode).toBe(200);
  },
);

test("scripts come compressed as the browser asks", async () => {
  const [script] = /\/_next\/static\/[^"]+\.js/.exec(await new Player(server).page("/"));
  const texts = new Set();
  for (const encoding of ["br", "gzip", "identity"]) {
    const answer = await fetch(server.url + script, { headers: { "accept-encoding": encoding } });
    expect(answer.headers.get("content-encoding") ?? "identity").toBe(encoding);
    texts.add(await answer.text());
  }
  expect(texts.size).toBe(1);
});

test("with AUTH_URL set, a sign-in leads there", async () => {
  const answer = await new Player(server).postToAuth("callback/credentials", { name: "Ada", password: "x" });
  expect(answer.headers.get("location")).toMatch(/^http:\/\/127.0.0.1:1234\/sign-in/);
});

test("300 newcomers behind one address are all let in", async () => {
  for (let pupil = 0; pupil < 300; pupil++) expect(await outcomeOf(new Player(server).start())).toBe("ok");
});

test("on a nearly full disk, writes are refused, reads go on, and it recovers unaided", async () => {
  const player = new Player(server);
  const game = await player.guess(await player.start());
  const refused = { code: "SERVICE_UNAVAILABLE", message: expect.stringContaining("disk is full") };
  setDisk("low");
  await expect(player.guess(game)).rejects.toMatchObject(refused);
  // The day's first look at the daily word would draw it.
  await expect(player.query("daily.today")).rejects.toMatchObject(refused);
  const health = await player.fetch("/api/health");
  expect([health.status, await health.json()]).toEqual([
    503,
    { ok: false, problem: expect.stringContaining("disk") },
  ]);
  expect(await player.page(`/play/${game.id}`)).toContain("pails");
  clearDisk("low");
  expect(wordsOf(await player.guess(game))).toEqual(["pails", "ruins"]);
});

test("if the disk fills all the same, it exits with one sentence and loses nothing", async () => {
  const player = new Player(server);
  const game = await player.guess(await player.start());
  let said = "";
  server.child.stderr.on("data", (text) => (said += text));
  const closed = once(server.child, "close");
  setDisk("full");
  await expect(player.guess(game)).rejects.toThrow(TypeError);
  expect([(await closed)[0], said]).toEqual([
    1,
    expect.stringMatching(/^The database's disk is full[^\n]*\n$/),
  ]);
  clearDisk("full");
  await server.start(SETTINGS);
  expect(wordsOf(await player.query("game.get", { gameId: game.id }))).toEqual(["pails"]);
});
