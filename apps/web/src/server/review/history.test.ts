import { MISSES } from "@jotto/harness";
import { expect, test } from "vitest";
import { secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";

const site = useSite();

test("pages hold every game once, newest first, even games of one instant", async () => {
  const player = new Visitor();
  const started = [];
  for (let count = 0; count < 45; count++) {
    site.time = Date.UTC(2027, 0, 1 + Math.floor(count / 7));
    started.push((await player.start()).id);
  }
  const listed = [];
  for (let cursor; cursor !== null;) {
    const page = await player.api.history.list.query({ cursor });
    listed.push(...page.games);
    cursor = page.nextCursor;
  }
  expect(listed.map(({ id }) => id).sort()).toEqual(started.sort());
  const times = listed.map(({ startedAt }) => startedAt);
  expect(times).toEqual(times.toSorted().reverse());
});

test("statistics and filters agree with the games played", async () => {
  const player = new Visitor();
  site.time = Date.UTC(2027, 0, 1);
  for (const guesses of [2, 4, null, 2]) {
    site.time++;
    const game = await player.start();
    if (guesses) await player.guess(game, ...MISSES.slice(0, guesses - 1), await secretOf(game));
    else await player.api.game.resign.mutate({ gameId: game.id });
  }
  const { id: gameId } = await player.start({ mode: "computer-guesses", strategy: "random" });
  await player.api.game.reply.mutate({ gameId, turn: 0, reply: "correct" });

  expect(await player.api.history.statistics.query()).toEqual({
    you: {
      games: 4,
      solved: 3,
      meanGuesses: 8 / 3,
      streak: { current: 1, best: 2 },
      distribution: [
        { guesses: 2, wins: 2 },
        { guesses: 3, wins: 0 },
        { guesses: 4, wins: 1 },
      ],
    },
    computer: [
      { strategy: "random", games: 1, solved: 1, meanGuesses: 1 },
      { strategy: "smart", games: 0, solved: 0, meanGuesses: null },
    ],
  });
  const count = async (filter) => (await player.api.history.list.query(filter)).games.length;
  const filters = [
    { mode: "computer-guesses" },
    { status: "solved", mode: "player-guesses" },
    { listId: null },
    { listId: "other" },
  ];
  expect(await Promise.all(filters.map(count))).toEqual([1, 3, 5, 0]);
});

test("history can be filtered by the lists that have been played, and by no others", async () => {
  const [player, stranger] = [await new Visitor().signUp(), await new Visitor().signUp()];
  const { listId } = await player.upload("qwxyz", { name: "Played" });
  await player.upload("zyxwq", { name: "Not played" });
  const [ready] = await player.api.list.starters.query();
  await player.start({ dictionaryId: listId });
  await stranger.start({ dictionaryId: ready.id, bank: true });
  expect(await player.api.history.lists.query()).toEqual([{ id: listId, name: "Played" }]);
  expect(await stranger.api.history.lists.query()).toEqual([{ id: ready.id, name: ready.name }]);
});

test("an export keeps a list's name as text, and holds no secret of a game in progress", async () => {
  const player = await new Visitor().signUp();
  const { listId } = await player.upload("qwxyz", { name: "=1+1" });
  await player.guess(await player.start({ dictionaryId: listId }), "fuzzy");
  const exported = async (format) => (await player.fetch(`/api/history/export?format=${format}`)).text();
  expect((await exported("csv")).split("\r\n")[1]).toMatch(
    /,casual,player-guesses,easy,,'=1\+1,playing,1,,fuzzy 2,,$/,
  );
  expect(JSON.parse(await exported("json")).games).toMatchObject([{ list: "=1+1", secret: null }]);
  expect(await exported("json")).not.toContain("qwxyz");
});

test("exports and statistics hold every game of a long history once", async () => {
  const player = await new Visitor().signUp();
  const game = await player.start();
  await player.guess(game, await secretOf(game));
  const row = await db().game.findUniqueOrThrow({ where: { id: game.id } });
  await db().game.createMany({
    data: Array.from({ length: 1199 }, (_, at) => ({ ...row, id: `copy-${at}` })),
  });
  for (const path of ["history/export?format=json", "account/export"]) {
    const { games } = await (await player.fetch(`/api/${path}`)).json();
    expect([games.length, new Set(games.map(({ id }) => id)).size]).toEqual([1200, 1200]);
  }
  const csv = await (await player.fetch("/api/history/export?format=csv")).text();
  expect(csv.trim().split("\r\n")).toHaveLength(1201);
  expect((await player.api.history.statistics.query()).you).toMatchObject({
    games: 1200,
    streak: { best: 1200 },
  });
  expect(await (await new Visitor().fetch("/api/history/export?format=json")).json()).toEqual({ games: [] });
});
