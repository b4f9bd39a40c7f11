import { GUESS_LIMITS } from "@jotto/engine";
import { MISSES } from "@jotto/harness";
import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { giveUpAbandonedGames } from "@/server/kinds/solo/kind";
import { db } from "@/server/platform/runtime";
import { DAY, HOUR, MINUTE } from "@/server/platform/time";

const site = useSite();
const MONDAY = Date.UTC(2027, 0, 4);

async function member() {
  site.time ??= MONDAY;
  return new Visitor().signUp();
}

async function win(player, guesses, difficulty = "easy") {
  site.time += MINUTE;
  const game = await player.start({ ranked: true, difficulty });
  return player.guess(game, ...MISSES.slice(0, guesses - 1), await secretOf(game));
}

const board = (player, difficulty = "easy", period = "all") =>
  player.api.leaderboard.get.query({ difficulty, period });

test("a ranked game is signed in and standard, and a guest's games stay unranked", async () => {
  const player = new Visitor();
  expect(await refusal(player.start({ ranked: true }))).toMatch(/^UNAUTHORIZED/);
  const game = await player.start();
  await player.signUp();
  await player.guess(game, await secretOf(game));
  expect(await refusal(player.start({ ranked: true, length: 6 }))).toMatch(
    /^BAD_REQUEST: A ranked game uses/,
  );
  expect((await board(player)).me).toBeNull();
});

test("starting another game gives up the open one, however many tabs race", async () => {
  const player = await member();
  await Promise.all([1, 2, 3].map(() => player.start({ ranked: true })));
  expect(await player.api.game.inProgress.query()).toHaveLength(1);
  expect((await board(player)).me).toMatchObject({ score: 17, games: 2, provisional: true });
});

test("a game left for 48 hours is given up, whether or not its player returns", async () => {
  const player = await member();
  const [easy] = await Promise.all(
    ["easy", "medium"].map((difficulty) => player.start({ ranked: true, difficulty })),
  );
  site.time += 48 * HOUR - 1;
  await giveUpAbandonedGames();
  expect(await player.api.game.inProgress.query()).toHaveLength(2);
  site.time += 1;
  expect(await refusal(player.guess(easy, "pails"))).toBe("CONFLICT: This game is over.");
  await giveUpAbandonedGames();
  expect((await board(player, "medium")).me.score).toBe(14);
});

test("provisional players come last; ties go to more games, then to the earlier; the hidden are gone", async () => {
  const players = [await member(), await member(), await member(), await member()];
  const [early, late, keen, newcomer] = players;
  for (const [player, games, guesses] of [
    [early, 10, 2],
    [late, 10, 2],
    [keen, 11, 2],
    [newcomer, 9, 1],
  ]) {
    for (let game = 0; game < games; game++) await win(player, guesses, "hard");
  }
  const { rows } = await board(early, "hard");
  expect(rows.map(({ name, provisional }) => [name, provisional])).toEqual([
    [keen.name, false],
    [early.name, false],
    [late.name, false],
    [newcomer.name, true],
  ]);
  expect(await Promise.all(players.map(async (player) => (await board(player, "hard")).me.rank))).toEqual([
    2, 3, 1, 4,
  ]);

  const profile = () => late.api.leaderboard.profile.query({ playerId: rows[0].playerId });
  expect(await profile()).toMatchObject({
    name: keen.name,
    boards: [{ difficulty: "hard", rank: 1, score: 2 }],
  });
  await keen.api.account.setOffBoards.mutate({ offBoards: true });
  await win(keen, 1, "hard");
  expect(await board(early, "hard")).toMatchObject({ rows: { length: 3 }, me: { rank: 1 } });
  expect(await refusal(profile())).toMatch(/^NOT_FOUND/);
});

test("a game counts for the week in which it began", async () => {
  const player = await member();
  site.time = MONDAY + 7 * DAY - 1;
  const game = await player.start({ ranked: true });
  site.time += 1;
  await player.guess(game, await secretOf(game));
  expect((await board(player, "easy", "week")).me).toBeNull();
  await win(player, 3);
  expect((await board(player, "easy", "week")).me).toMatchObject({ score: 3, games: 1 });
  site.time = MONDAY;
  expect((await board(player, "easy", "week")).me).toMatchObject({ score: 1, games: 1 });
});

test("far down a long board, your own line shows, with a rank at most a minute old", async () => {
  site.time = MONDAY + 70 * DAY;
  const player = await member();
  await win(player, 9);
  const mine = await db().standing.findFirstOrThrow({ where: { period: "2027-03-15" } });
  async function addLines(name, count, figures) {
    const ids = Array.from({ length: count }, (_, index) => `${name} ${index}`);
    await db().player.createMany({ data: ids.map((id) => ({ id, name: id })) });
    await db().standing.createMany({ data: ids.map((playerId) => ({ ...mine, playerId, ...figures })) });
  }
  const rank = async () => (await board(player, "easy", "week")).me.rank;

  await addLines("settled", 1500, { provisional: false, score: 12 });
  await addLines("tied", 3, { games: 2 });
  await addLines("worse", 5, { score: 10 });
  await addLines("hidden", 5, { score: 1, hidden: true });
  expect(await rank()).toBe(1504);
  await addLines("better", 600, { score: 8 });
  expect(await rank()).toBe(2104);
  await addLines("later", 10, { score: 7 });
  site.time += MINUTE;
  expect(await rank()).toBe(2114);
});

/** The rules of the boards, written again from the games alone. */
function recount(games) {
  const lines = new Map();
  for (const game of games.filter(({ status }) => status !== "playing")) {
    const week = new Date(MONDAY + Math.floor((game.startedAt - MONDAY) / (7 * DAY)) * 7 * DAY);
    const cost =
      game.state.guesses.at(-1) === game.state.secret
        ? game.state.guesses.length
        : GUESS_LIMITS[game.difficulty] + 2;
    for (const period of ["all", week.toISOString().slice(0, 10)]) {
      const key = `${game.difficulty} ${period}`;
      lines.set(key, [...(lines.get(key) ?? []), cost]);
    }
  }
  return Object.fromEntries(
    [...lines].map(([key, costs]) => {
      const counted = key.endsWith("all") ? costs.slice(-20) : costs;
      const score = counted.reduce((a, b) => a + b) / counted.length;
      return [
        key,
        { score, games: costs.length, provisional: costs.length < (key.endsWith("all") ? 10 : 5) },
      ];
    }),
  );
}

test("standings equal a recount from the games", async () => {
  const step = fc.record({
    difficulty: fc.constantFrom("hard", "hard", "hard", "medium"),
    misses: fc.constantFrom(0, 1, 2, 10),
    end: fc.constantFrom("solve", "solve", "resign", "leave"),
    hours: fc.integer({ min: 1, max: 20 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 36, maxLength: 40 }), async (steps) => {
      site.time = MONDAY;
      const player = await member();
      for (const { difficulty, misses, end, hours } of steps) {
        const game = await player.guess(
          await player.start({ ranked: true, difficulty }),
          ...MISSES.slice(0, misses),
        );
        site.time += hours * HOUR;
        if (end === "resign") await player.api.game.resign.mutate({ gameId: game.id });
        if (end === "solve" && game.status === "playing") await player.guess(game, await secretOf(game));
        await giveUpAbandonedGames();
      }
      const where = { player: { name: player.name } };
      const standings = (await db().standing.findMany({ where })).map(
        ({ difficulty, period, score, games, provisional }) => [
          `${difficulty} ${period}`,
          { score, games, provisional },
        ],
      );
      expect(Object.fromEntries(standings)).toEqual(
        recount(await db().game.findMany({ where, orderBy: { startedAt: "asc" } })),
      );
    }),
    { seed: 1955, numRuns: 3, endOnFailure: true },
  );
});
