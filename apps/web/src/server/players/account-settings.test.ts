import { PASSWORD } from "@jotto/harness";
import { expect, test } from "vitest";
import { refusal, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";
import { DAY } from "@/server/platform/time";
import { clearStalePlayers } from "./departures";

const site = useSite();

const nameOf = async (visitor) => (await visitor.api.account.me.query()).name;

test("a name changes unless it is taken", async () => {
  const [player, other] = [await new Visitor().signUp(), await new Visitor().signUp()];
  expect(await refusal(player.api.account.rename.mutate({ name: other.name }))).toMatch(/is taken/);
  await player.api.account.rename.mutate({ name: "Hopper" });
  expect([await nameOf(player), await new Visitor().signIn("hopper")]).toEqual(["Hopper", null]);
});

test("changing the password needs the old one, and like signing out everywhere it ends every session", async () => {
  const [player, device] = [await new Visitor().signUp(), new Visitor()];
  await device.signIn(player.name);
  const newPassword = "another fine mess 12";
  expect(await refusal(player.api.account.changePassword.mutate({ password: "no", newPassword }))).toMatch(
    /not your current/,
  );
  await player.api.account.changePassword.mutate({ password: PASSWORD, newPassword });
  expect(await nameOf(device)).toBeNull();

  for (const visitor of [player, device])
    expect(await visitor.signIn(player.name, { password: newPassword })).toBeNull();
  await player.api.account.signOutEverywhere.mutate();
  expect([await nameOf(player), await nameOf(device)]).toEqual([null, null]);
});

test("a player's data holds their lists and games, and no hash or open secret", async () => {
  const player = await new Visitor().signUp();
  await player.upload("knee wrist", { name: "Week 3" });
  await player.api.class.start.mutate({
    shareId: (await (await new Visitor().signUp()).runClass("thumb")).shareId,
    name: "Zoë",
  });
  const text = await (await player.fetch("/api/account/export")).text();
  expect(JSON.parse(text)).toMatchObject({
    name: player.name,
    lists: [{ words: ["knee", "wrist"] }],
    games: [{ secret: null, playedAs: "Zoë" }],
  });
  expect(text).not.toMatch(/scrypt|Hash/);
});

test("a long history is deleted whole, and only with the right password", async () => {
  const [leaver, other] = [await new Visitor().signUp(), new Visitor()];
  const { id } = await leaver.start();
  await other.start();
  const before = await db().game.count();
  await db().$executeRaw`
    INSERT INTO "Game" (id, "playerId", kind, "dictionaryId", choice, state, mode, status, guesses, "startedAt", "movedAt")
    SELECT md5(n::text), "playerId", kind, "dictionaryId", choice, state, mode, status, guesses, "startedAt", "movedAt"
    FROM "Game", generate_series(1, 4500) n WHERE id = ${id}`;
  await expect(leaver.api.account.delete.mutate({ password: "not my password" })).rejects.toThrow();
  expect(await db().game.count()).toBe(before + 4500);
  await leaver.api.account.delete.mutate({ password: PASSWORD });
  expect(await db().game.count()).toBe(before - 1);
});

test("a deleted player stays, nameless, in a duel and a class table, and nowhere else", async () => {
  const [leaver, teacher] = [await new Visitor().signUp(), await new Visitor().signUp()];
  const { shareId, grid } = await teacher.runClass("knee");
  await leaver.guess(await leaver.api.class.start.mutate({ shareId, name: "Zoë" }), "knee");
  const { id: duelId } = await leaver.api.duel.create.mutate({ word: "fungo", opponent: "friend" });
  await teacher.api.duel.join.mutate({ duelId, word: "radii" });
  await leaver.start({ dictionaryId: (await leaver.upload("qwxyz", { name: "Private" })).listId });
  await leaver.api.game.resign.mutate({ gameId: (await leaver.start({ ranked: true })).id });

  expect(await refusal(leaver.api.account.delete.mutate({ password: "no" }))).toMatch(/not your current/);
  await leaver.api.account.delete.mutate({ password: PASSWORD });
  await clearStalePlayers();
  expect([await nameOf(leaver), await new Visitor().signIn(leaver.name)]).toEqual([null, "credentials"]);
  expect(await teacher.api.duel.get.query({ duelId })).toMatchObject({
    outcome: "won",
    opponent: { name: null },
  });
  expect((await grid()).pupils).toMatchObject([{ name: "(deleted account)", cells: [1] }]);
  expect((await teacher.api.leaderboard.get.query({ difficulty: "easy" })).rows).toEqual([]);
  expect(await db().dictionaryPiece.count({ where: { text: { contains: "qwxyz" } } })).toBe(0);
});

test("deleting an account ends its duels, whatever their state, and leaves friends their challenge", async () => {
  const [leaver, friend] = [await new Visitor().signUp(), new Visitor()];
  const invite = async () => ({
    duelId: (await leaver.api.duel.create.mutate({ word: "fungo", opponent: "friend" })).id,
  });
  const [waiting, solved] = [await invite(), await invite()];
  await friend.api.duel.join.mutate({ ...solved, word: "radii" });
  await leaver.api.duel.guess.mutate({ ...solved, turn: 0, word: "radii" });
  const challenge = async () => ({
    challengeId: (await leaver.api.challenge.create.mutate({ word: "quilt", difficulty: "easy" })).id,
  });
  const [tried, untried] = [await challenge(), await challenge()];
  await friend.guess(await friend.api.challenge.start.mutate(tried), "quilt");

  await leaver.api.account.delete.mutate({ password: PASSWORD });
  expect(await friend.api.duel.get.query(solved)).toMatchObject({
    status: "finished",
    outcome: "won",
    ending: "left",
  });
  expect(await friend.api.challenge.get.query(tried)).toMatchObject({
    maker: null,
    revealed: { word: "quilt", players: 1 },
  });
  expect(await refusal(friend.api.duel.get.query(waiting))).toMatch(/^NOT_FOUND/);
  expect(await refusal(friend.api.challenge.get.query(untried))).toMatch(/^NOT_FOUND/);
  expect(await friend.api.duel.rematch.mutate({ ...solved, word: "ghost" })).toMatchObject({
    status: "waiting",
    isInvitation: false,
  });
});

test("a guest is cleared away only once their cookie has expired, and an account never", async () => {
  const [guest, member] = [new Visitor(), await new Visitor().signUp()];
  const games = { id: { in: [(await guest.start()).id, (await member.start()).id] } };
  await guest.api.duel.create.mutate({ word: "fungo", opponent: "computer" });
  for (const [days, left] of [
    [364, 2],
    [366, 1],
  ]) {
    site.time = Date.now() + days * DAY;
    await clearStalePlayers();
    expect(await db().game.count({ where: games })).toBe(left);
  }
  expect(await db().session.count()).toBe(0);
});
