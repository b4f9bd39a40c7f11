import { changeNamedAccount } from "@jotto/database/operator";
import { PASSWORD } from "@jotto/harness";
import { beforeAll, expect, test } from "vitest";
import { refusal, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";

useSite({ JOTTO_METRICS_TOKEN: "sesame" });

let admin;
beforeAll(async () => {
  admin = (await new Visitor().signUp("Boss")).api.admin;
  await changeNamedAccount(db(), { name: "boss", change: "admin" });
});

const idOf = async (name) => (await admin.find.query({ name }))[0].id;
const change = async (name, change) => admin.change.mutate({ playerId: await idOf(name), change });
const lastAction = async () => (await admin.overview.query()).actions[0];

test("a name is found by any part, the exact one first, and a wildcard is only text", async () => {
  for (const name of ["Anna Bell", "Bell", "a_b"]) await new Visitor().signUp(name);
  const find = async (name) => (await admin.find.query({ name })).map(({ name }) => name);
  expect(await find("BELL")).toEqual(["Bell", "Anna Bell"]);
  expect(await find("_")).toEqual(["a_b"]);
  expect(await find("%")).toEqual([]);
});

test("renaming, hiding and a recovery code work, and are logged without the code", async () => {
  const player = await new Visitor().signUp("Rude");
  await admin.rename.mutate({ playerId: await idOf("Rude"), name: "Polite" });
  expect(await lastAction()).toMatchObject({ by: "Boss", action: "rename", subject: "Rude to Polite" });
  expect(await refusal(admin.rename.mutate({ playerId: await idOf("Polite"), name: "boss" }))).toMatch(
    /taken/,
  );
  await change("Polite", "hide");
  await player.api.account.setOffBoards.mutate({ offBoards: false });
  expect((await player.api.duel.ratings.query()).hiddenBy).toBe("operator");
  const { recoveryCode } = await change("Polite", "recovery-code");
  expect(JSON.stringify(await admin.overview.query())).not.toContain(recoveryCode);
  await new Visitor().api.account.recover.mutate({ name: "Polite", recoveryCode, password: `${PASSWORD}!` });
  expect(await new Visitor().signIn("Polite", { password: `${PASSWORD}!` })).toBeNull();
});

test("a ban signs a player out and keeps them out, until it is lifted", async () => {
  const player = await new Visitor().signUp("Troll");
  await change("Troll", "ban");
  expect((await player.api.account.me.query()).name).toBeNull();
  expect(await player.signIn("Troll")).toBe("banned");
  expect(await player.signIn("Troll", { password: "wrong" })).toBe("credentials");
  await change("Troll", "unban");
  expect(await player.signIn("Troll")).toBeNull();
});

test.each([
  ["own wish, hide, show", false],
  ["own wish, ban, unban", false],
  ["hide, ban, unban", false],
  ["hide, own wish, own return", false],
  ["ban, show", false],
  ["hide, own wish, show, own return", true],
  ["ban, unban", true],
])("after %s, being on the boards is %s", async (steps, isShown) => {
  const player = await new Visitor().signUp();
  await player.api.game.resign.mutate({ gameId: (await player.start({ ranked: true })).id });
  for (const step of steps.split(", "))
    await (step.startsWith("own")
      ? player.api.account.setOffBoards.mutate({ offBoards: step === "own wish" })
      : change(player.name, step));
  const { leaderboard } = new Visitor().api;
  const { rows } = await leaderboard.get.query({ difficulty: "easy" });
  const profile = await refusal(leaderboard.profile.query({ playerId: await idOf(player.name) }));
  expect([rows.some(({ name }) => name === player.name), profile === "not refused"]).toEqual([
    isShown,
    isShown,
  ]);
});

test("a new name reaches the races and challenges that took the old one", async () => {
  const [player, host] = [await new Visitor().signUp("Rudest"), new Visitor()];
  const { id: raceId, code } = await host.api.race.create.mutate({ playing: false });
  await player.api.race.join.mutate({ code, name: "rudest" });
  const challenge = {
    challengeId: (await host.api.challenge.create.mutate({ word: "fungo", difficulty: "easy" })).id,
  };
  await player.guess(await player.api.challenge.start.mutate({ ...challenge, name: "Rudest" }), "fungo");
  const names = async () => [
    (await host.api.race.get.query({ raceId })).players[0].name,
    (await host.api.challenge.get.query(challenge)).revealed.rows[0].name,
  ];
  await admin.rename.mutate({ playerId: await idOf("Rudest"), name: "Kinder" });
  expect(await names()).toEqual(["Kinder", "Kinder"]);
  await player.api.account.rename.mutate({ name: "Kindest" });
  expect(await names()).toEqual(["Kindest", "Kindest"]);
});

test("a ban takes a player's duel off the open list", async () => {
  const { api } = await new Visitor().signUp("Lurker");
  await api.duel.create.mutate({ word: "fungo", opponent: "friend", open: true });
  expect(await new Visitor().api.duel.open.query()).toMatchObject([{ name: "Lurker" }]);
  await change("Lurker", "ban");
  expect(await new Visitor().api.duel.open.query()).toEqual([]);
});

test("the log keeps what was done, and no name of a deleted player or admin", async () => {
  const [player, deputy] = [await new Visitor().signUp("Leaver"), await new Visitor().signUp("Deputy")];
  await changeNamedAccount(db(), { name: "Deputy", change: "admin" });
  const { id: link } = await player.api.challenge.create.mutate({ word: "fungo", difficulty: "easy" });
  await deputy.api.admin.withdraw.mutate({ link });
  await deputy.api.admin.rename.mutate({ playerId: await idOf("Leaver"), name: "Goner" });
  for (const { api } of [player, deputy]) await api.account.delete.mutate({ password: PASSWORD });
  expect(JSON.stringify(await db().operatorAction.findMany())).not.toMatch(/Leaver|Goner|Deputy/);
  expect((await admin.overview.query()).actions.slice(0, 2)).toMatchObject([
    { by: "A former admin", action: "rename", subject: "a player who has since been deleted" },
    { by: "A former admin", action: "withdraw", subject: "a challenge" },
  ]);
});

test.each(["ban", "recovery-code"])("the page cannot %s an admin", async (what) => {
  expect(await refusal(change("Boss", what))).toMatch(/^FORBIDDEN/);
});

test("every kind of link can be withdrawn, once", async () => {
  const host = await new Visitor().signUp("Host");
  const { api } = host;
  const challenge = await api.challenge.create.mutate({ word: "fungo", difficulty: "easy" });
  const duel = await api.duel.create.mutate({ word: "fungo", opponent: "friend", open: true });
  const room = await host.runClass("knee wrist");
  const race = await api.race.create.mutate({ playing: true });
  await api.race.start.mutate({ raceId: race.id });
  const { id: gameId } = await host.start();
  await api.game.resign.mutate({ gameId });
  const { shareId } = await api.review.share.mutate({ gameId, shared: true });
  expect((await admin.overview.query()).invitations).toMatchObject([{ id: duel.id, host: "Host" }]);
  expect((await admin.player.query({ playerId: await idOf("Host") })).links).toHaveLength(4);

  const stranger = new Visitor().api;
  for (const [link, use] of [
    [
      `https://jotto.example/challenge/${challenge.id}/?from=chat`,
      () => stranger.challenge.get.query({ challengeId: challenge.id }),
    ],
    [duel.id, () => stranger.duel.get.query({ duelId: duel.id })],
    [room.code.toLowerCase(), () => stranger.class.get.query({ shareId: room.classId })],
    [`/join/${race.code}`, () => stranger.race.find.query({ code: race.code })],
    [`/shared/${shareId}`, () => stranger.review.sharedGame.query({ shareId })],
  ]) {
    expect(await refusal(use())).toBe("not refused");
    await admin.withdraw.mutate({ link });
    expect(await refusal(use()), link).toMatch(/^NOT_FOUND/);
    expect(await refusal(admin.withdraw.mutate({ link }))).toMatch(/^NOT_FOUND/);
    expect(await lastAction()).toMatchObject({
      action: "withdraw",
      subject: expect.stringMatching(/by Host$/),
    });
  }
  expect(await refusal(api.race.again.mutate({ raceId: race.id }))).toMatch(/^FORBIDDEN/);
  expect(await api.game.inProgress.query()).toEqual([]);
  expect((await admin.overview.query()).games).toContainEqual({ kind: "race", count: 1 });
});

test("metrics are for the token's holder", async () => {
  const read = (authorization) => new Visitor().fetch("/api/metrics", { headers: { authorization } });
  expect([(await read("")).status, (await read("Bearer sesam")).status]).toEqual([401, 401]);
  const player = new Visitor();
  await player.api.puzzle.start.mutate({ level: "easy" });
  await refusal(player.api.game.get.query({ gameId: "none" }));
  const text = await (await read("Bearer sesame")).text();
  for (const line of [
    'jotto_request_seconds_count{procedure="puzzle.start",outcome="OK"} 1',
    'jotto_request_seconds_count{procedure="game.get",outcome="NOT_FOUND"} 1',
    'jotto_games_started_total{kind="puzzle"} 1',
    'jotto_solver_tasks{lane="moves"} 0',
    "jotto_streams 0",
    "nodejs_eventloop_lag_p99_seconds",
  ])
    expect(text).toContain(line);
});
