import { randomUUID } from "node:crypto";
import { compareWithComputer, lexiconOf, replyTo, STANDARD_RULES } from "@jotto/engine";
import { withBuiltInBook } from "@jotto/words/books";
import { ENGLISH } from "@jotto/words/english";
import { expect, test } from "vitest";
import { refusal, useSite, Visitor } from "@/server/api/site.test-support";

const site = useSite();

const turnsAt = (secret, ...words) =>
  words.map((word) => ({ word, ...replyTo(word, secret, STANDARD_RULES) }));
const SMART = { mode: "computer-guesses", strategy: "smart" };

const played = (changes) => ({
  id: randomUUID(),
  choice: { mode: "player-guesses", difficulty: "hard" },
  secret: "ghost",
  turns: turnsAt("ghost", "fruit", "ghost"),
  status: "solved",
  startedAt: "2026-01-01T10:00:00.000Z",
  endedAt: "2026-01-01T10:05:00.000Z",
  ...changes,
});

const send = ({ api }, game) => api.game.addOffline.mutate(game);
const historyOf = async ({ api }) => (await api.history.list.query()).games;

test("a game joins the history once, however often and however quickly it is sent", async () => {
  const player = await new Visitor().signUp();
  const game = played();
  await Promise.all([1, 2, 3].map(() => send(player, game)));
  await send(player, { ...game, turns: turnsAt("ghost", "ghost") });
  const { id, turns, startedAt } = game;
  expect(await historyOf(player)).toMatchObject([
    { id, turns, startedAt, offline: true, difficulty: "hard" },
  ]);
  expect((await player.api.progress.get.query()).games).toMatchObject([{ gameId: id }]);
});

test("it counts on no board and for no rating, whatever it claims", async () => {
  const player = await new Visitor().signUp();
  await send(
    player,
    played({ kind: "ranked", choice: { mode: "player-guesses", difficulty: "hard", ranked: true } }),
  );
  await send(player, played({ clues: ["hosts"], turns: turnsAt("ghost", "ghost") }));
  expect((await historyOf(player)).map(({ kind }) => kind).sort()).toEqual(["casual", "puzzle"]);
  expect((await player.api.leaderboard.get.query({ difficulty: "hard" })).me).toBeNull();
  expect(await player.api.puzzle.rating.query()).toEqual({ rating: 1500, puzzles: 0 });
  expect((await player.api.puzzle.progress.query()).at(-1).unaided).toBe(0);
});

test.each([
  [
    "a wrong score",
    { turns: [{ word: "fruit", jots: 3, correct: false }], status: "resigned" },
    "scores is wrong",
  ],
  ["a guess that is no word", { turns: turnsAt("ghost", "qqqqq", "ghost") }, "not in the word list"],
  ["a secret that is no word", { secret: "qqqqq", turns: [] }, "not in the word list"],
  ["a guess after the win", { turns: turnsAt("ghost", "ghost", "fruit") }, "over"],
  ["a win that did not happen", { turns: turnsAt("ghost", "fruit") }, "did not end as it says"],
  ["no end", { turns: [], status: "playing" }, "did not end as it says"],
  ["a clue that is the word", { clues: ["ghost"] }, "no secret"],
  [
    "a computer stumped while words still fit",
    { choice: SMART, secret: null, turns: turnsAt("ghost", "fruit"), status: "stumped" },
    "did not end",
  ],
  [
    "a told word that was scored wrongly",
    { choice: SMART, turns: turnsAt("fruit", "fruit") },
    "scores is wrong",
  ],
])("a game with %s is refused, and says why", async (_, changes, why) => {
  const player = await new Visitor().signUp();
  expect(await refusal(send(player, played(changes)))).toMatch(
    new RegExp(`^BAD_REQUEST: This game does not add up.*${why}`),
  );
  expect(await historyOf(player)).toEqual([]);
});

test("it goes only to the player who played it", async () => {
  const [ann, bo] = [await new Visitor().signUp(), await new Visitor().signUp()];
  const game = played({ accountId: (await ann.api.account.me.query()).accountId });
  expect(await refusal(send(bo, game))).toMatch(/^NOT_FOUND/);
  await send(ann, game);
  expect(await refusal(send(bo, { ...game, accountId: null }))).toMatch(/^NOT_FOUND/);
  expect(await historyOf(bo)).toEqual([]);
});

test("a stump counts only with the computer's true guesses, and cannot be changed afterwards", async () => {
  const player = new Visitor();
  const lexicon = await withBuiltInBook(lexiconOf(ENGLISH, STANDARD_RULES));
  const turns = compareWithComputer(lexicon, { rules: STANDARD_RULES, secret: "ghost", seed: 5 });
  const outcomeOf = async (changes) => {
    const { id } = await send(player, played({ choice: SMART, secret: null, seed: 5, ...changes }));
    return (await player.api.game.get.query({ gameId: id })).outcome;
  };
  expect(await outcomeOf({ turns })).toBe(turns.length >= 8 ? "won" : "lost");
  const padded = turnsAt("ghost", "fruit", "smile", "candy", "brown", "paint", "black", "plate", "ghost");
  expect(await outcomeOf({ turns: padded })).toBeNull();

  const [{ id: gameId }] = await historyOf(player);
  expect(await refusal(player.api.game.correct.mutate({ gameId, turn: 0, reply: 4 }))).toMatch(
    /played offline/,
  );
});

test("a device's clock cannot put a game in the future", async () => {
  site.time = Date.UTC(2027, 0, 1);
  const player = new Visitor();
  await send(player, played({ startedAt: "2099-01-01T00:00:00Z", endedAt: "2099-01-01T00:01:00Z" }));
  expect((await historyOf(player))[0].startedAt).toBe("2027-01-01T00:00:00.000Z");
});
