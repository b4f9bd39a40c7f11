import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Server } from "@jotto/harness";
import { describe, expect, onTestFinished, test } from "vitest";
import { canCreateCluster, createCluster } from "../../scripts/postgres.js";
import { expectOnceAcrossCrashes } from "./keyed-writes";
import { Player } from "./player";
import { until } from "./until";

const COMMAND = join(import.meta.dirname, "../../apps/cli/dist/jotto.js");
const OUTAGE_MS = 4000;

function newServer() {
  const server = new Server();
  onTestFinished(() => server.remove());
  return server;
}

/** Expects a duel's and a race's deadlines to move on by at least the time that the site was away. */
async function expectClocksToWait(server, goAway) {
  const [host, guest] = [new Player(server), new Player(server)];
  const { id: duelId } = await host.mutate("duel.create", {
    word: "fruit",
    opponent: "friend",
    clockSeconds: 600,
  });
  await guest.mutate("duel.join", { duelId, word: "ghost" });
  for (const player of [host, guest]) await player.mutate("events.here", { matchId: duelId });
  const { id: raceId } = await host.mutate("race.create", { seconds: 600 });
  await host.mutate("race.start", { raceId });
  const deadlines = async () =>
    [
      (await host.query("duel.get", { duelId })).deadline,
      (await host.query("race.get", { raceId })).endsAt,
    ].map(Date.parse);
  const before = await deadlines();
  await goAway();
  await until(async () =>
    (await deadlines().catch(() => [0])).every((time, at) => time >= before[at] + OUTAGE_MS),
  );
}

test("embedded, a write is made once across crashes, and the downtime is on no clock", async () => {
  const settings = { JOTTO_RATE_LIMITS: "off" };
  const server = await newServer().start(settings);
  await expectOnceAcrossCrashes(server, settings, 3);
  await expectClocksToWait(server, async () => {
    await server.stop("SIGKILL");
    await sleep(OUTAGE_MS);
    await server.start(settings);
  });
});

describe.runIf(canCreateCluster())("on PostgreSQL", () => {
  test("a write is made once across crashes, and the database's absence is on no clock", async () => {
    const cluster = await createCluster();
    onTestFinished(() => cluster.remove());
    const settings = { JOTTO_RATE_LIMITS: "off", DATABASE_URL: cluster.url };
    const server = await newServer().start(settings);
    await expectOnceAcrossCrashes(server, settings, 5);
    await expectClocksToWait(server, async () => {
      await cluster.stop("immediate");
      await sleep(OUTAGE_MS);
      await cluster.start();
    });
  });
});

test("with no settings there is a daily backup, which alone brings back a guest and an account", async () => {
  const server = await newServer().start({ JOTTO_BACKUPS: "off" });
  const players = [new Player(server), await new Player(server).signUp("Ada")];
  const games = await Promise.all(players.map((player) => player.start()));
  await server.stop("SIGTERM");
  expect(readdirSync(server.folder)).not.toContain("backups");
  await server.start();
  await until(() => server.log.includes("backed up"));
  const [name] = readdirSync(join(server.folder, "backups"));

  const restored = newServer();
  await promisify(execFile)(process.execPath, [COMMAND, "restore", join(server.folder, "backups", name)], {
    env: { JOTTO_DATA_DIR: restored.folder },
  });
  await restored.start();
  for (const [at, player] of players.entries())
    expect(await player.at(restored).query("game.inProgress")).toMatchObject([{ id: games[at].id }]);
});
