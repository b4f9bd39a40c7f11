import { replyTo } from "@jotto/engine";
import { MISSES } from "@jotto/harness";
import { expect, onTestFinished, test, vi } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";

const site = useSite();

test.each([
  ["easy", 15],
  ["medium", 12],
  ["hard", 10],
])("%s gives %i guesses, and hides the secret until they are spent", async (difficulty, limit) => {
  const player = new Visitor();
  const nearly = await player.guess(await player.start({ difficulty }), ...MISSES.slice(0, limit - 1));
  expect(nearly).toMatchObject({ status: "playing", guessesLeft: 1, secret: null });
  const over = await player.guess(nearly, MISSES[limit - 1]);
  expect(over).toMatchObject({ status: "out-of-guesses", guessesLeft: 0, secret: await secretOf(over) });
  expect(await player.api.game.inProgress.query()).toEqual([]);
});

test("a refused guess says why and costs nothing", async () => {
  const player = new Visitor();
  const game = await player.guess(await player.start(), "pails");
  expect(await refusal(player.guess(game, "tallz"))).toBe("BAD_REQUEST: “tallz” is not in the word list.");
  expect(await refusal(player.guess(game, "cat"))).toBe(
    "BAD_REQUEST: The word needs 5 letters; that one has 3.",
  );
  expect(await refusal(player.guess(game, "PAILS"))).toBe("BAD_REQUEST: You have already tried “pails”.");
  expect(await refusal(player.guess(game, "a\0b"))).toMatch(/^BAD_REQUEST: The word is not valid/);
  expect(await player.api.game.get.query({ gameId: game.id })).toEqual(game);
});

test("a resent move counts once, and of racing moves exactly one counts", async () => {
  const player = new Visitor();
  const start = await player.start();
  const [game, twin] = await Promise.all([player.guess(start, "fungo"), player.guess(start, " FUNGO ")]);
  expect(twin).toEqual(game);
  const race = await Promise.all(MISSES.slice(6).map((word) => refusal(player.guess(game, word))));
  expect(race.filter((outcome) => !outcome.startsWith("CONFLICT"))).toEqual(["not refused"]);
  expect((await player.api.game.get.query({ gameId: game.id })).turns).toHaveLength(2);
});

test("another player's game does not exist", async () => {
  const game = await new Visitor().start();
  const stranger = new Visitor();
  await stranger.start();
  for (const visitor of [stranger, new Visitor()]) {
    const gameId = game.id;
    const { get, resign, mark } = visitor.api.game;
    const calls = [
      get.query({ gameId }),
      visitor.guess(game, "pails"),
      resign.mutate({ gameId }),
      mark.mutate({ gameId, marks: {} }),
    ];
    expect(await Promise.all(calls.map(refusal))).toEqual(
      calls.map(() => "NOT_FOUND: There is no such game."),
    );
  }
});

test("marks merge, rub out, and keep to the alphabet", async () => {
  const { api, start } = new Visitor();
  const { id: gameId } = await start();
  await api.game.mark.mutate({ gameId, marks: { a: "out", b: "in" } });
  await api.game.mark.mutate({ gameId, marks: { b: null, c: "maybe" } });
  expect(await refusal(api.game.mark.mutate({ gameId, marks: { 7: "in" } }))).toMatch(/not a letter/);
  expect((await api.game.get.query({ gameId })).marks).toEqual({ a: "out", c: "maybe" });
});

test.each(["radii", "fungo"])("the computer finds %s, and its seed stays on the server", async (secret) => {
  const { api, start } = new Visitor();
  let game = await start({ mode: "computer-guesses", strategy: "random" });
  expect(JSON.stringify(game)).not.toContain('"seed"');
  while (game.status === "playing") {
    const { jots, correct } = replyTo(game.currentGuess, secret, game.rules);
    game = await api.game.reply.mutate({
      gameId: game.id,
      turn: game.turns.length,
      reply: correct ? 6 : jots,
    });
  }
  expect(game).toMatchObject({ status: "solved", secret, reasoning: { wordsLeft: 1 } });
});

test("a move is judged by the stored game, whatever this process last wrote", async () => {
  const player = new Visitor();
  const { id: gameId } = await player.guess(await player.start(), "pails");
  const guess = (turn, word) => player.api.game.guess.mutate({ gameId, turn, word });
  const wordsOf = ({ turns }) => turns.map(({ word }) => word).join(" ");
  async function guessElsewhere(word) {
    const { state, revision } = await db().game.findUniqueOrThrow({ where: { id: gameId } });
    const data = { state: { ...state, guesses: [...state.guesses, word] }, revision: revision + 1 };
    await db().game.update({ where: { id: gameId }, data });
  }

  await guessElsewhere("ruins");
  expect(await refusal(guess(1, "tires"))).toMatch(/^CONFLICT/);
  expect(wordsOf(await guess(0, "pails"))).toBe("pails ruins");
  expect(wordsOf(await guess(2, "tires"))).toBe("pails ruins tires");
  await player.api.game.mark.mutate({ gameId, marks: { a: "out" } });
  expect((await guess(3, "flips")).marks).toEqual({ a: "out" });
});

test("a game’s times do not depend on the server’s time zone", async () => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  onTestFinished(vi.unstubAllEnvs);
  expect(new Date(0).getHours()).toBe(9);
  const moment = (site.time = "2027-03-01T22:30:00.123Z");
  const player = new Visitor();
  const { id, startedAt } = await player.guess(await player.start(), MISSES[0]);
  const row = await db().game.findUniqueOrThrow({ where: { id }, include: { player: true } });
  expect([startedAt, row.movedAt.toISOString(), row.player.createdAt.toISOString()]).toEqual(
    Array(3).fill(moment),
  );
});
