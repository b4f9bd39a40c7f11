// The settings and bounds that keep a public server in hand.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase, restore } from "@jotto/database";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { ALLOWANCE } from "@/server/accounts/allowance";
import { refusal, useSite, Visitor } from "@/server/api/site.test-support";
import { releaseUnusedVersions } from "@/server/lists/store";
import { backUpDaily, lastDailyBackup } from "@/server/platform/daily-backups";
import { db, runtime } from "@/server/platform/runtime";

const folder = mkdtempSync(join(tmpdir(), "jotto-running-"));
const backups = join(folder, "backups");
afterAll(() => rmSync(folder, { recursive: true }));
const site = useSite({ JOTTO_BACKUPS: backups });

function change(object, key, value) {
  const before = object[key];
  object[key] = value;
  onTestFinished(() => void (object[key] = before));
}

test("a backup is made once a day, old ones go, and the newest restores", async () => {
  expect(await lastDailyBackup()).toEqual({ on: true, at: null });
  const player = new Visitor();
  const game = await player.guess(await player.start(), "pails");
  await backUpDaily();
  for (const day of [1, 2, 3, 4, 5, 6, 7]) writeFileSync(join(backups, `jotto-2020-01-0${day}.backup`), "");
  writeFileSync(join(backups, "mine.backup"), "");
  site.time = "2099-01-01T10:00:00Z";
  await backUpDaily();
  await backUpDaily();
  const kept = readdirSync(backups).sort();
  expect(kept).toEqual(["jotto-2020-01-07.backup", "jotto-2099-01-01.backup", "mine.backup"]);
  expect((await lastDailyBackup()).at).not.toBeNull();

  const location = { folder: join(folder, "restored") };
  await restore(location, join(backups, "jotto-2099-01-01.backup"));
  const copy = await openDatabase(location);
  onTestFinished(copy.close);
  expect(await copy.prisma.game.findMany()).toMatchObject([{ id: game.id, guesses: 1 }]);
});

test("without a token there are no metrics", async () => {
  expect((await new Visitor().fetch("/api/metrics", { headers: { authorization: "Bearer " } })).status).toBe(
    404,
  );
});

test("with sign-ups closed, members sign in and guests play", async () => {
  await new Visitor().signUp("Early");
  change(runtime().settings, "signUps", false);
  expect(await refusal(new Visitor().signUp("Late"))).toMatch(/not taking new accounts/);
  expect(await new Visitor().signIn("Early")).toBeNull();
  expect((await new Visitor().start()).status).toBe("playing");
});

test("old versions of a list count against its owner until nothing needs them", async () => {
  const owner = await new Visitor().signUp();
  const { listId, classId, play } = await owner.runClass("knee wrist thumb elbow");
  const { text } = await db().dictionaryPiece.findFirstOrThrow({
    where: { version: { list: { id: listId } } },
  });
  change(ALLOWANCE, "wordBytes", 2.5 * text.length);
  const edit = (word) => refusal(owner.api.list.edit.mutate({ listId, add: [word] }));
  await play(new Visitor(), "Amy");
  expect(await edit("toe")).toBe("not refused");
  const versions = await db().dictionaryVersion.count();
  expect(await edit("hip")).toMatch(/keeps up to .* of words/);
  expect(await db().dictionaryVersion.count()).toBe(versions);
  await owner.api.class.delete.mutate({ classId });
  await releaseUnusedVersions();
  expect(await edit("hip")).toBe("not refused");
  expect((await new Visitor().start()).status).toBe("playing");
});

test("a guest's games are bounded by every way of getting one, and those stored still play", async () => {
  change(ALLOWANCE.games, "guest", 2);
  const [guest, host] = [new Visitor(), await new Visitor().signUp()];
  const [game] = [await guest.start(), await guest.start()];
  const { id: duelId } = await host.api.duel.create.mutate({ word: "fungo", opponent: "friend" });
  const { id: raceId, code } = await host.api.race.create.mutate({});
  await guest.api.race.join.mutate({ code, name: "Amy" });
  for (const attempt of [
    () => guest.start(),
    () => guest.api.daily.start.mutate({}),
    () => guest.api.duel.join.mutate({ duelId, word: "fungo" }),
    () => host.api.race.start.mutate({ raceId }),
  ])
    expect(await refusal(attempt())).toMatch(/A guest keeps up to 2 games/);
  expect((await guest.guess(game, "pails")).turns).toHaveLength(1);
  await guest.signUp();
  expect(await refusal(guest.start())).toBe("not refused");
});

test("waiting matches and hosted ones are bounded", async () => {
  change(ALLOWANCE, "waiting", 1);
  change(ALLOWANCE.hosted, "guest", 2);
  const { api } = new Visitor();
  const challenge = () => refusal(api.challenge.create.mutate({ word: "fungo", difficulty: "easy" }));
  await api.duel.create.mutate({ word: "fungo", opponent: "friend" });
  expect(await refusal(api.race.create.mutate({}))).toMatch(/waiting, which is the most/);
  expect([await challenge(), await challenge()]).toEqual([
    "not refused",
    expect.stringMatching(/up to 2 duels/),
  ]);
});

test("a sign-in past the most ends the oldest session", async () => {
  change(ALLOWANCE, "sessions", 2);
  const devices = [await new Visitor().signUp("Many"), new Visitor(), new Visitor()];
  for (const device of devices.slice(1)) await device.signIn("Many");
  const names = await Promise.all(devices.map(async ({ api }) => (await api.account.me.query()).name));
  expect(names).toEqual([null, "Many", "Many"]);
});

test("a large list is counted in a thread of its own", async () => {
  const spell = (index) =>
    index
      .toString(26)
      .padStart(5, "0")
      .replace(/./g, (digit) => "abcdefghijklmnopqrstuvwxyz"[parseInt(digit, 26)]);
  const owner = await new Visitor().signUp();
  const words = Array.from({ length: 60_000 }, (_, index) => spell(index * 97));
  const { listId } = await owner.upload(words.join("\n"), { name: "Large" });
  const game = await owner.start({ dictionaryId: listId });
  const asked = owner.api.game.assist.query({ gameId: game.id });
  await expect.poll(() => runtime().solver.lanes.large.taken, { interval: 5, timeout: 60_000 }).toBe(1);
  expect((await asked).wordsLeft).toBe(60_000);
  expect((await owner.guess(game, words.at(-1))).turns).toHaveLength(1);
});

test("a smart move does not queue behind reviews", async () => {
  const player = new Visitor();
  const { lanes } = runtime().solver;
  const { id: gameId } = await player.start();
  await player.api.game.resign.mutate({ gameId });
  change(lanes.studies, "run", () => Promise.reject(new Error("The queue is stuck.")));
  expect(await refusal(player.api.review.get.query({ gameId }))).toMatch(/^INTERNAL/);
  expect((await player.start({ mode: "computer-guesses", strategy: "smart" })).currentGuess).toHaveLength(5);
});
