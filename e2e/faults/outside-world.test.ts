import { once } from "node:events";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { Agent, get, request } from "node:http";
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

test.each([
  ["/", null],
  ["/daily?number=3", null],
  ["/learn/first-game", null],
  ...[
    "join/CDFGHJ",
    "class/x",
    "duel/x",
    "race/x",
    "challenge/x",
    "shared/x",
    "teach/x/sign",
    "api/health",
  ].map((path) => [`/${path}`, "noindex, nofollow"]),
])("%s tells a search engine %s", async (path, rule) => {
  expect((await new Player(server).fetch(path)).headers.get("x-robots-tag")).toBe(rule);
});

test("an address with a broken escape gets a page", async () => {
  expect(await new Player(server).page("/join/%E0%A4")).toContain("No room has that code");
  expect((await ask("/class/%E0%A4")).statusCode).toBe(404);
});

test("with no settings, a local proxy's visitors get Secure cookies, and limits of their own", async () => {
  const via = (address) =>
    Object.assign(new Player(server), {
      send: (url, init) =>
        fetch(url, {
          ...init,
          headers: { ...init.headers, "x-forwarded-for": address, "x-forwarded-proto": "https" },
        }),
    });
  await via("192.0.2.1").signUp("Owner");
  for (let tries = 0; tries < 10; tries++) await via("192.0.2.2").signIn("Owner", { password: "wrong" });
  expect(await via("192.0.2.2").signIn("Owner")).toBe("too-many-tries");
  expect(await via("192.0.2.1").signIn("Owner")).toBeNull();

  const start = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  const { headers } = await via("192.0.2.3").fetch("/api/trpc/race.create", start);
  expect(headers.getSetCookie()).toEqual([expect.stringMatching(/^jotto.guest=.*; Secure/)]);
  // Caddy keeps an idle connection for 120 seconds.
  expect(headers.get("keep-alive")).toBe("timeout=130");
});

test.each([
  ["/api/lists/upload", 12],
  ["/api/trpc/game.start", 1],
])(
  "after a chunked body to %s is refused as too large, its connection serves on",
  async (path, megabytes) => {
    const { cookie } = await new Player(server).signUp(`Sender ${megabytes}`);
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const upload = request(server.url + path, { method: "POST", agent, headers: { cookie } });
    for (let sent = 0; sent < megabytes; sent++) upload.write(Buffer.alloc(2 ** 20, "word\n"));
    const [[refusal]] = await Promise.all([once(upload.end(), "response"), once(upload, "finish")]);
    expect(refusal.resume().statusCode).toBe(413);
    const [next] = await once(get(`${server.url}/api/health`, { agent }), "response");
    expect([next.resume().statusCode, next.req.reusedSocket || next.socket === upload.socket]).toEqual([
      200,
      true,
    ]);
    agent.destroy();
  },
);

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
