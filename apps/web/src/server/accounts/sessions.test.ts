import { expect, onTestFinished, test } from "vitest";
import { useSite, Visitor } from "@/server/api/site.test-support";
import { guestToken } from "@/server/http/session-cookies";
import { db, runtime } from "@/server/platform/runtime";
import { DAY } from "@/server/platform/time";
import { clearStalePlayers } from "@/server/players/departures";

const site = useSite();

const gameIds = async ({ api }) => (await api.game.inProgress.query()).map(({ id }) => id);

test.each([
  ["guest", 300, 365],
  ["session", 80, 90],
])("use renews the %s cookie and its session, once a day at most", async (name, step, days) => {
  site.time = Date.now();
  const player = name === "guest" ? new Visitor() : await new Visitor().signUp();
  const { id } = await player.start();
  const cookiesSet = async () => (await player.fetch("/api/trpc/account.me")).headers.getSetCookie();
  for (let visit = 0; visit < 3; visit++) {
    expect(await cookiesSet()).toEqual([]);
    site.time += step * DAY;
    expect(await cookiesSet()).toEqual([
      expect.stringMatching(`^jotto.${name}=.+; Max-Age=${days * 86_400};`),
    ]);
    await clearStalePlayers();
    expect(await gameIds(player)).toEqual([id]);
  }
  site.time += (days + 1) * DAY;
  expect(await gameIds(player)).toEqual([]);
});

test("cookies need no secret but their own, and nothing that is stored stands in for one", async () => {
  const players = [new Visitor(), await new Visitor().signUp()];
  const games = await Promise.all(players.map((player) => player.start()));
  const { authSecret } = runtime();
  onTestFinished(() => void (runtime().authSecret = authSecret));
  runtime().authSecret = "the secret of a new data folder";
  expect(await Promise.all(players.map(gameIds))).toEqual(games.map(({ id }) => [id]));

  const sessions = await db().session.findMany();
  runtime().authSecret = "one that the holder of a backup makes up";
  const forged = sessions.flatMap(({ id, tokenHash }) => [id, tokenHash, guestToken(id)]);
  runtime().authSecret = "the secret of a new data folder";
  for (const token of forged)
    for (const name of ["jotto.guest", "jotto.session"])
      expect(await gameIds(Object.assign(new Visitor(), { cookies: new Map([[name, token]]) }))).toEqual([]);
});

test("a browser whose sign-in was ended elsewhere is told so, and one that signed out is not", async () => {
  const [player, tablet] = [await new Visitor().signUp(), new Visitor()];
  await tablet.signIn(player.name);
  expect((await tablet.api.account.me.query()).signedOut).toBe(false);
  await player.api.account.signOutEverywhere.mutate();
  expect(await tablet.api.account.me.query()).toMatchObject({ name: null, signedOut: true });
  await tablet.signOut();
  expect((await tablet.api.account.me.query()).signedOut).toBe(false);
});
