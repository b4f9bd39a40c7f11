import { beforeEach, expect, onTestFinished, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { settleClocks } from "@/server/kinds/duel/turns";
import { settleRounds } from "@/server/kinds/race/rounds";
import { giveUpAbandonedGames } from "@/server/kinds/solo/kind";
import { db, runtime } from "@/server/platform/runtime";
import { DAY, HOUR, SECOND } from "@/server/platform/time";
import { noteUptime } from "./downtime";

const site = useSite();

let tests = 0;
beforeEach(async () => {
  site.time = Date.UTC(2030 + tests++, 0, 1);
  await db().match.deleteMany();
  await noteUptime();
});

async function stayUp(seconds) {
  for (let second = 0; second < seconds; second++) {
    site.time += SECOND;
    await noteUptime();
  }
}

/** Requests and chores can come before the first note after an outage. */
async function goDown(milliseconds) {
  site.time += milliseconds;
  await Promise.all([settleClocks(), settleRounds(), giveUpAbandonedGames()]);
}

async function duelOn(clockSeconds) {
  const [host, guest] = [new Visitor(), new Visitor()];
  const { id: duelId } = await host.api.duel.create.mutate({
    word: "radii",
    opponent: "friend",
    clockSeconds,
  });
  await guest.api.duel.join.mutate({ duelId, word: "fungo" });
  for (const { api } of [host, guest]) await api.events.here.mutate({ matchId: duelId });
  const view = () => host.api.duel.get.query({ duelId });
  const left = async () => (Date.parse((await view()).deadline) - site.time) / SECOND;
  return { host, guest, duelId, view, left };
}

test("a duel's clock stands still in an outage, and then runs out as usual", async () => {
  await stayUp(20);
  const { view, left } = await duelOn(30);
  await stayUp(10);
  expect(await left()).toBe(20);
  await goDown(37 * SECOND);
  expect((await view()).status).toBe("playing");
  await Promise.all([noteUptime(), noteUptime()]);
  expect(await left()).toBe(20);
  await stayUp(20);
  expect(await view()).toMatchObject({ outcome: "lost", ending: "timeout" });
});

test("a move that comes first after an outage is not charged for it, and the other clock gains nothing", async () => {
  const { host, duelId, left } = await duelOn(30);
  await stayUp(10);
  await goDown(37 * SECOND);
  expect((await host.api.duel.guess.mutate({ duelId, turn: 0, word: "pails" })).you.clockMs).toBe(
    20 * SECOND,
  );
  await noteUptime();
  expect(await left()).toBe(30);
});

test("while another server is up, this one's outage gives nothing back", async () => {
  const { left } = await duelOn(30);
  const { upAt } = runtime().uptime;
  await stayUp(10);
  runtime().uptime.upAt = upAt;
  await noteUptime();
  expect(await left()).toBe(20);
});

test("a full disk is an outage", async () => {
  const { view, left } = await duelOn(30);
  const { database } = runtime();
  const { isFull } = database;
  onTestFinished(() => void (database.isFull = isFull));
  database.isFull = () => true;
  await stayUp(40);
  expect((await view()).status).toBe("playing");
  database.isFull = isFull;
  await noteUptime();
  expect(await left()).toBe(30);
});

test("a race's round goes on, and the outage is in nobody's time", async () => {
  const host = new Visitor();
  const { id: raceId } = await host.api.race.create.mutate({ seconds: 30 });
  const { gameId } = await host.api.race.start.mutate({ raceId });
  await stayUp(5);
  await goDown(HOUR);
  expect(await host.api.race.get.query({ raceId })).toMatchObject({ status: "playing", revealed: null });
  await noteUptime();
  await stayUp(2);
  await host.guess({ id: gameId, turns: [] }, await secretOf({ id: gameId }));
  expect((await host.api.race.get.query({ raceId })).players).toMatchObject([{ solved: 1, ms: 7 * SECOND }]);
});

test("days away neither give up a ranked game nor let a duel be claimed", async () => {
  const player = await new Visitor().signUp();
  const { id: gameId } = await player.start({ ranked: true });
  const { guest, duelId } = await duelOn(undefined);
  const states = async () => [
    (await player.api.game.get.query({ gameId })).status,
    await refusal(guest.api.duel.claim.mutate({ duelId })),
  ];
  const untouched = ["playing", expect.stringMatching(/72 hours/)];
  await goDown(5 * DAY);
  expect(await states()).toEqual(untouched);
  await noteUptime();
  expect(await states()).toEqual(untouched);

  site.time += 3 * DAY;
  await db().uptime.updateMany({ data: { upAt: new Date(site.time) } });
  await noteUptime();
  expect(await states()).toEqual(["resigned", "not refused"]);
});
