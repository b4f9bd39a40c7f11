// What a user does with an installed copy. Throws at the first thing that does not work.
/* global fetch, AbortSignal */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "./free-port.js";

const TIMEOUT_MS = 120_000;

export async function useInstalledCopy(folder, home, outerEnv) {
  const command = join(folder, "node_modules/.bin/jotto");
  const options = { cwd: folder, env: { ...outerEnv, HOME: home, XDG_DATA_HOME: "" }, timeout: TIMEOUT_MS };
  const jotto = (args, input) => execFileSync(command, args, { ...options, input, encoding: "utf8" });
  const installed = join(folder, "node_modules/jotto");
  const files = () => readdirSync(installed, { recursive: true }).sort();
  const shipped = files();

  for (const notice of ["LICENSE", "NOTICE.md", "dist/THIRD-PARTY-LICENSES.txt"])
    assert(existsSync(join(installed, notice)), `${notice} is missing`);
  assert.equal(jotto(["words", "-"], "Fruit\nghost\nFRUIT\n"), "fruit\nghost\n");

  const port = await freePort();
  const server = spawn(command, ["serve", "--port", String(port)], {
    ...options,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  try {
    await new Promise((resolve, reject) => {
      server.stdout.on("data", (text) => String(text).includes("Jotto is ready") && resolve());
      ended.then(() => reject(new Error("The server ended before it was ready.")), reject);
    });
    await browse(`http://127.0.0.1:${port}`);
  } finally {
    server.kill();
    await ended;
  }

  const data = process.platform === "darwin" ? "Library/Application Support/jotto" : ".local/share/jotto";
  assert(existsSync(join(home, data, "database/PG_VERSION")), "The data is not in the user's data folder");
  assert.deepEqual(files(), shipped, "The server wrote into its own package");
  assert.match(jotto(["backup", "jotto.backup"]), /^Saved/);
}

async function browse(origin) {
  async function request(path, init) {
    const response = await fetch(origin + path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    assert.equal(response.status, 200, `${path} answered ${response.status}`);
    return response;
  }

  await (await request("/api/health")).text();
  await (await request("/preview.png")).arrayBuffer();
  const page = await (await request("/")).text();
  for (const kind of ["css", "js"]) {
    const [path] = page.match(new RegExp(`/_next/static/[^"]+\\.${kind}`)) ?? assert.fail(`No ${kind} file`);
    assert(await (await request(path)).text(), `${path} is empty`);
  }

  let cookie = "";
  async function call(procedure, input) {
    const headers = { "content-type": "application/json", cookie };
    const body = JSON.stringify(input);
    const response = await request(`/api/trpc/${procedure}`, { method: "POST", headers, body });
    cookie ||= response.headers
      .getSetCookie()
      .map((line) => line.split(";")[0])
      .join("; ");
    return (await response.json()).result.data;
  }

  const secret = "fruit";
  let game = await call("game.start", { mode: "computer-guesses", strategy: "smart" });
  while (game.status === "playing") {
    const guess = game.currentGuess;
    const reply =
      guess === secret ? "correct" : [...secret].filter((letter) => guess.includes(letter)).length;
    game = await call("game.reply", { gameId: game.id, turn: game.turns.length, reply });
  }
  assert.equal(game.status, "solved");
}
