import { ratePuzzle } from "@jotto/engine";
import { expect, test } from "vitest";
import { secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";

useSite();

const ratingOf = async ({ api }) => (await api.progress.get.query()).puzzleRating;
const resultOf = ({ api }, { id }) => api.puzzle.result.query({ gameId: id });
const solve = async (player, game) => player.guess(game, await secretOf(game));
const solveOne = async (player) => solve(player, await player.api.puzzle.start.mutate());

test("a solved puzzle raises the rating, and its result stays as it was", async () => {
  const player = new Visitor();
  const game = await player.api.puzzle.start.mutate();
  expect([await ratingOf(player), await resultOf(player, game)]).toEqual([1500, null]);
  await solve(player, game);
  const result = await resultOf(player, game);
  expect(result).toEqual({
    puzzle: ratePuzzle(game.clues),
    before: 1500,
    after: await ratingOf(player),
    helped: false,
  });
  expect(result.after).toBeGreaterThan(1550);
  expect((await resultOf(player, await solveOne(player))).before).toBe(result.after);
  expect(await resultOf(player, game)).toEqual(result);
});

test.each([
  ["giving up", ({ api }, { id }) => api.game.resign.mutate({ gameId: id })],
  ["three wrong tries", (player, game) => player.guess(game, "mamma", "eerie", "sissy")],
  [
    "the coach's help",
    (player, game) => player.api.game.assist.query({ gameId: game.id }).then(() => solve(player, game)),
  ],
])("%s counts as a miss", async (_, end) => {
  const player = new Visitor();
  await end(player, await player.api.puzzle.start.mutate({ level: "easy" }));
  expect(await ratingOf(player)).toBeLessThan(1450);
});

test("an ending that is sent many times at once is rated once", async () => {
  const player = new Visitor();
  const game = await player.api.puzzle.start.mutate();
  await Promise.all([1, 2, 3].map(() => solve(player, game)));
  await player.api.game.resign.mutate({ gameId: game.id });
  expect(await player.api.puzzle.rating.query()).toEqual({
    rating: (await resultOf(player, game)).after,
    puzzles: 1,
  });
});

test("the next puzzle follows the rating", async () => {
  const player = new Visitor();
  const { id } = await solveOne(player);
  const { playerId } = await db().game.findUniqueOrThrow({ where: { id } });
  for (const [rating, difficulty] of [
    [1200, "easy"],
    [1700, "medium"],
    [2200, "hard"],
  ]) {
    await db().puzzleRating.update({ where: { playerId }, data: { rating } });
    expect(await player.api.puzzle.start.mutate({})).toMatchObject({ difficulty });
  }
});

test("on signing in, the rating that rests on more puzzles is kept", async () => {
  const account = await new Visitor().signUp();
  await solveOne(account);
  for (const [solved, kept] of [
    [2, 2],
    [1, 2],
  ]) {
    const guest = new Visitor();
    for (let count = 0; count < solved; count++) await solveOne(guest);
    await guest.signIn(account.name, { keepGuestGames: "yes" });
    expect((await account.api.puzzle.rating.query()).puzzles).toBe(kept);
  }
});
