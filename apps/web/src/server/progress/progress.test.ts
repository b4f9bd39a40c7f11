import { MISSES } from "@jotto/harness";
import { expect, onTestFinished, test, vi } from "vitest";
import { secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { Problem } from "@/shared/problem";
import { runtime } from "@/server/platform/runtime";

useSite();

/** One request works for only so long, so a slow machine may need more. */
async function progressOf(player, triesLeft = 10) {
  const progress = await player.api.progress.get.query();
  return progress.pending > 0 && triesLeft > 0 ? progressOf(player, triesLeft - 1) : progress;
}

async function win(player, guesses = 2) {
  const game = await player.start();
  return player.guess(game, ...MISSES.slice(0, guesses - 1), await secretOf(game));
}

async function lose(player, word, guesses) {
  const { id: challengeId } = await new Visitor().api.challenge.create.mutate({ word, difficulty: "easy" });
  const game = await player.guess(await player.api.challenge.start.mutate({ challengeId }), ...guesses);
  return player.api.game.resign.mutate({ gameId: game.id });
}

function spyOnReviews() {
  const review = vi.spyOn(runtime().solver, "review");
  onTestFinished(() => review.mockRestore());
  return review;
}

test("nobody has no games, and a newcomer's rating", async () => {
  expect(await progressOf(new Visitor())).toMatchObject({
    games: [],
    habit: null,
    winsInARow: 0,
    puzzleRating: 1500,
  });
});

test("wins and losses are there, oldest first, with the figures of their endings and reviews", async () => {
  const player = new Visitor();
  const played = [
    await win(player),
    await lose(player, "sleep", ["stare"]),
    await win(player, 3),
    await win(player),
  ];
  // None of these has a guess of the player's to judge.
  await player.guess(await player.start(), MISSES[0]);
  const stump = await player.start({ mode: "computer-guesses", strategy: "random", word: "fuzzy" });
  await player.api.game.score.mutate({ gameId: stump.id, turn: 0 });
  await player.api.game.resign.mutate({ gameId: stump.id });
  await player.guess(await player.api.puzzle.start.mutate(), "mamma", "eerie", "sissy");

  const { games, winsInARow } = await progressOf(player);
  expect(games.map(({ gameId, solved }) => [gameId, solved])).toEqual(
    played.map(({ id }, at) => [id, at !== 1]),
  );
  expect(winsInARow).toBe((await player.api.history.statistics.query()).you.streak.current);
  for (const { gameId, skill, luck, par } of games) {
    expect(await player.api.review.get.query({ gameId })).toMatchObject({ skill, luck });
    expect(await player.api.review.highlights.query({ gameId })).toMatchObject({ skill, luck, par });
  }
  expect(await player.api.review.get.query({ gameId: stump.id })).toMatchObject({ skill: null, luck: null });
});

test("a game is worked out when it is first needed, and only then", async () => {
  const player = new Visitor();
  const review = spyOnReviews();
  const game = await win(player);
  expect(review).toHaveBeenCalledTimes(0);
  await progressOf(player);
  await player.api.review.highlights.query({ gameId: game.id });
  expect((await progressOf(player)).games).toHaveLength(1);
  expect(review).toHaveBeenCalledTimes(1);
});

test("while the solver is busy a game waits, and nothing wrong is kept", async () => {
  const player = new Visitor();
  await win(player);
  spyOnReviews().mockRejectedValueOnce(new Problem("busy"));
  expect(await player.api.progress.get.query()).toMatchObject({ games: [], pending: 1, winsInARow: 1 });
  expect(await progressOf(player)).toMatchObject({ games: [{ par: expect.any(Number) }], pending: 0 });
});

test("the costliest habit comes with the player's own turn, and its lesson", async () => {
  const player = new Visitor();
  await lose(player, "sleep", ["stare", "mamma"]);
  const { id } = await lose(player, "sleep", ["count", "stout", "uncut"]);
  expect((await progressOf(player)).habit).toMatchObject({
    habit: "ruled-out-letters",
    lesson: "nought",
    times: 2,
    games: 2,
    example: { gameId: id, turn: 2, word: "uncut" },
  });
});

test("a race's game waits until its round has ended", async () => {
  const [host, rival] = [new Visitor(), new Visitor()];
  const { id: raceId, code } = await host.api.race.create.mutate({});
  const racer = new Visitor();
  await racer.api.race.join.mutate({ code, name: "Ann" });
  await rival.api.race.join.mutate({ code, name: "Bo" });
  await host.api.race.start.mutate({ raceId });
  const { gameId } = await racer.api.race.get.query({ raceId });
  await racer.guess({ id: gameId, turns: [] }, MISSES[0]);
  await racer.api.game.resign.mutate({ gameId });
  expect(await progressOf(racer)).toMatchObject({ games: [], pending: 0 });
  await host.api.race.endRound.mutate({ raceId });
  expect((await progressOf(racer)).games).toMatchObject([{ gameId, solved: false }]);
});

test("a guest's lessons are ticked once, and join the account's on signing in", async () => {
  const doneBy = async ({ api }) =>
    (await api.ladder.get.query()).flatMap(({ lesson, done }) => (done ? lesson : []));
  const [account, guest] = [await new Visitor().signUp(), new Visitor()];
  for (const lesson of ["nought", "split"]) await account.api.ladder.finish.mutate({ lesson });
  for (const lesson of ["compare", "compare", "nought"]) await guest.api.ladder.finish.mutate({ lesson });
  expect(await doneBy(guest)).toEqual(["nought", "compare"]);
  expect((await guest.api.account.me.query()).guestGames).toBe(2);
  await guest.signIn(account.name, { keepGuestGames: "yes" });
  expect(await doneBy(account)).toEqual(["nought", "compare", "split"]);
});
