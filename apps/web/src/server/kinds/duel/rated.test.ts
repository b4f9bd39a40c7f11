import { PASSWORD } from "@jotto/harness";
import { expect, test } from "vitest";
import { refusal, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";
import { DAY, MINUTE, SECOND } from "@/server/platform/time";
import { beat, begin, create, guess, showBoard, view } from "./duels.test-support";
import { settleClocks } from "./turns";

const site = useSite();

const accounts = (count) => Promise.all(Array.from({ length: count }, () => new Visitor().signUp()));
const ratingOf = async ({ api }) => (await api.duel.ratings.query()).me;

const RATED = { rated: true };

test("guests have names, see their own word alone, and know whether the other is there", async () => {
  site.time = Date.now();
  const [host, guest] = [new Visitor(), new Visitor()];
  const duelId = await begin(host, guest, { name: "Ann" });
  expect(await view(host, duelId)).toMatchObject({
    yourWord: "radii",
    opponent: { name: "Bo" },
    opponentHere: false,
  });
  await host.api.events.here.mutate({ matchId: duelId });
  expect(await view(guest, duelId)).toMatchObject({
    yourWord: "fungo",
    opponent: { name: "Ann" },
    opponentHere: true,
  });
  site.time += 12 * SECOND;
  expect((await view(guest, duelId)).opponentHere).toBe(false);
  await host.api.duel.resign.mutate({ duelId });
  expect((await guest.api.duel.rematch.mutate({ duelId, word: "ghost" })).opponent.name).toBe("Ann");
});

test("each clock runs on its own turn, and running out loses, watched or not", async () => {
  site.time = Date.now();
  const [host, guest] = [new Visitor(), new Visitor()];
  const duelId = await begin(host, guest, { clockSeconds: 30 });
  for (const player of [host, guest]) await showBoard(player, duelId);
  site.time += 20 * SECOND;
  expect(await guess(host, duelId, "pails")).toMatchObject({ you: { clockMs: 10_000 } });
  site.time += 29 * SECOND;
  expect((await guess(guest, duelId, "pails")).deadline).toBe(new Date(site.time + 10_000).toISOString());
  site.time += 10 * SECOND;
  expect(await refusal(guess(host, duelId, "fungo", 1))).toBe("CONFLICT: This game is over.");
  expect(await view(host, duelId)).toMatchObject({ outcome: "lost", ending: "timeout", you: { clockMs: 0 } });

  const unwatched = await begin(host, guest, { clockSeconds: 30 });
  await showBoard(guest, unwatched);
  await guess(host, unwatched, "pails");
  site.time += 30 * SECOND;
  await settleClocks();
  const seats = await db().seat.findMany({ where: { matchId: unwatched }, orderBy: { position: "asc" } });
  expect(seats.map(({ outcome }) => outcome)).toEqual(["won", "lost"]);
});

test("no clock runs until both have had the board in view, and a lobby is no board", async () => {
  site.time = Date.now();
  const [host, guest] = [new Visitor(), new Visitor()];
  const duelId = await begin(host, guest, { clockSeconds: 30 });
  await showBoard(guest, duelId);
  await host.api.events.here.mutate({ matchId: duelId, lobby: true });
  site.time += 100 * SECOND;
  expect(await view(guest, duelId)).toMatchObject({ status: "playing", deadline: null, claimableAt: null });
  expect(await host.api.events.needs.query()).toMatchObject([{ matchId: duelId, reason: "clock" }]);
  await Promise.all([showBoard(host, duelId), showBoard(host, duelId)]);
  const deadline = new Date(site.time + 30 * SECOND).toISOString();
  site.time += 10 * SECOND;
  await showBoard(host, duelId);
  expect(await view(guest, duelId)).toMatchObject({ deadline, startsBy: null });
  expect(await refusal(guest.api.duel.callOff.mutate({ duelId }))).toMatch(/already begun/);
});

test("a program that only guesses starts the clocks with its guess", async () => {
  site.time = Date.now();
  const [host, guest] = [new Visitor(), new Visitor()];
  const duelId = await begin(host, guest, { clockSeconds: 30 });
  expect((await guess(host, duelId, "pails")).deadline).toBeNull();
  expect((await guess(guest, duelId, "pails")).deadline).toBe(new Date(site.time + 30_000).toISOString());
});

test("if one never comes, the duel is called off with no result, and shows no word", async () => {
  site.time = Date.now();
  const [host, guest] = await accounts(2);
  const duelId = await begin(host, guest, { clockSeconds: 30, rated: true });
  await guess(host, duelId, "pails");
  site.time += 2 * MINUTE;
  await settleClocks();
  expect(await db().match.findUnique({ where: { id: duelId } })).toMatchObject({ ending: "missed" });
  const seen = await view(host, duelId);
  expect(seen).toMatchObject({ status: "finished", outcome: null, game: null, score: null });
  const { id: gameId } = await db().game.findFirst({ where: { seat: { matchId: duelId, position: 0 } } });
  expect(JSON.stringify([seen, await host.api.game.get.query({ gameId })])).not.toContain("fungo");
  expect((await host.api.history.list.query()).games).toEqual([]);
  expect((await host.api.progress.get.query()).games).toEqual([]);
  expect([await ratingOf(host), await host.api.rival.list.query()]).toEqual([null, []]);
});

test("against the computer, only the player's clock runs", async () => {
  site.time = Date.now();
  const player = new Visitor();
  const { id } = await create(player, { opponent: "computer", strategy: "beginner", clockSeconds: 30 });
  await showBoard(player, id);
  site.time += 20 * SECOND;
  await guess(player, id, "pails");
  site.time += 10 * SECOND;
  expect(await view(player, id)).toMatchObject({ outcome: "lost", opponent: { clockMs: null } });
});

test("the open list holds what can be joined, with no word, and drops a clocked duel whose host has gone", async () => {
  site.time = Date.now();
  const [host, stranger] = [new Visitor(), new Visitor()];
  const listed = async () => (await stranger.api.duel.open.query()).map(({ id }) => id);
  await create(host);
  const { id: slow } = await create(host, { open: true, name: "Ann" });
  const { id: clocked } = await create(host, { open: true, clockSeconds: 180 });
  await host.api.events.here.mutate({ matchId: slow });
  expect(await listed()).toEqual([slow, clocked]);
  expect(JSON.stringify([await stranger.api.duel.open.query(), await view(stranger, slow)])).not.toContain(
    "radii",
  );
  site.time += 3 * MINUTE;
  expect(await listed()).toEqual([slow]);
  await stranger.api.duel.join.mutate({ duelId: slow, word: "fungo" });
  expect(await listed()).toEqual([]);
});

test("a first win moves two new players as Glicko-2 says, and shows on the profile and in the review", async () => {
  const [host, guest] = await accounts(2);
  const { you, game } = await beat(host, guest, RATED);
  expect(you).toMatchObject({ rating: 1338, ratingChange: -162 });
  const me = await ratingOf(host);
  expect(me).toMatchObject({ name: host.name, rating: 1662, provisional: true, gamesLeft: 9 });
  expect((await db().rating.findUnique({ where: { playerId: me.playerId } })).deviation).toBeCloseTo(
    290.3,
    1,
  );
  const { duels } = await guest.api.leaderboard.profile.query(me);
  expect(duels.history.map(({ rating }) => rating)).toEqual([1500, 1662]);
  expect(await host.api.leaderboard.mine.query()).toBe("duels");
  const { wordCount, opponent } = await guest.api.review.get.query({ gameId: game.id });
  expect(opponent).toEqual({ name: host.name, wordsLeft: [wordCount, 0] });

  await host.api.account.setOffBoards.mutate({ offBoards: true });
  const { rows, hiddenBy } = await host.api.duel.ratings.query();
  expect([rows.some(({ name }) => name === host.name), hiddenBy]).toEqual([false, "self"]);
});

test("only two accounts on the standard rules can be rated", async () => {
  const [host] = await accounts(1);
  const rated = true;
  expect(await refusal(create(new Visitor(), { rated }))).toMatch(/^UNAUTHORIZED/);
  expect(await refusal(create(host, { rated, repeats: false }))).toMatch(/standard rules/);
  expect(await refusal(create(host, { rated, opponent: "computer" }))).toMatch(/computer/);
  expect(await refusal(begin(host, new Visitor(), RATED))).toBe(
    "UNAUTHORIZED: This duel is rated. Sign in to play it.",
  );
});

test("a duel left before both have guessed is not rated, nor is a pair's sixth in a day", async () => {
  site.time = Date.now();
  const [host, guest, third] = await accounts(3);
  const duelId = await begin(host, guest, RATED);
  await guess(host, duelId, "pails");
  await guest.api.duel.resign.mutate({ duelId });
  expect(await ratingOf(host)).toBeNull();
  await Promise.all(
    Array.from({ length: 7 }, (_, index) =>
      index % 2 ? beat(host, guest, RATED) : beat(guest, host, RATED),
    ),
  );
  expect([(await ratingOf(host)).games, (await ratingOf(guest)).games]).toEqual([5, 5]);
  await beat(host, third, RATED);
  site.time += DAY;
  for (let duels = 0; duels < 4; duels++) await beat(host, guest, RATED);
  expect(await ratingOf(host)).toMatchObject({ games: 10, provisional: false, rank: 1 });
});

test("deleting an account in the middle of rated duels loses them", async () => {
  const [leaver, ...rivals] = await accounts(3);
  for (const rival of rivals) {
    const duelId = await begin(leaver, rival, RATED);
    for (const player of [leaver, rival]) await guess(player, duelId, "pails");
  }
  await Promise.all([leaver.api.account.delete.mutate({ password: PASSWORD }), beat(...rivals, RATED)]);
  for (const rival of rivals) expect((await ratingOf(rival)).games).toBe(2);
});
