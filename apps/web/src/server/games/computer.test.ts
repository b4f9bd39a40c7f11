import { replyTo } from "@jotto/engine";
import { expect, onTestFinished, test, vi } from "vitest";
import { refusal, useSite, Visitor } from "@/server/api/site.test-support";
import { Problem } from "@/shared/problem";
import { db, runtime } from "@/server/platform/runtime";

useSite();

const SMART = { mode: "computer-guesses", strategy: "smart" };

async function answer({ api }, game, replyFor) {
  while (game.status === "playing") {
    game = await api.game.reply.mutate({
      gameId: game.id,
      turn: game.turns.length,
      reply: replyFor(game.currentGuess),
    });
  }
  return game;
}

const truthAbout = (secret) => (word) =>
  word === secret ? "correct" : replyTo(word, secret, { feedback: "jots" }).jots;

test("a stumped game is diagnosed, corrected and played to its end", async () => {
  const player = new Visitor();
  const { id: gameId, status, revision } = await answer(player, await player.start(SMART), () => 0);
  expect(status).toBe("stumped");
  expect(await player.api.game.diagnose.mutate({ gameId, word: "zzzzz" })).toMatchObject({
    fault: "unknown-word",
  });
  expect(await refusal(player.api.game.diagnose.mutate({ gameId, word: "cat" }))).toMatch(/needs 5 letters/);

  const { fault, turn, truth } = await player.api.game.diagnose.mutate({ gameId, word: "RADII" });
  expect(fault).toBe("miscount");
  const reopened = await player.api.game.correct.mutate({
    gameId,
    turn,
    reply: truthAbout("radii")(truth.word),
    guess: truth.word,
  });
  expect([reopened.turns.length, reopened.revision]).toEqual([turn + 1, revision + 1]);
  expect(await answer(player, reopened, truthAbout("radii"))).toMatchObject({
    status: "solved",
    secret: "radii",
  });
});

test("a word told at the start is scored by the server", async () => {
  const { api, start } = new Visitor();
  expect(await refusal(start({ ...SMART, word: "zzzzz" }))).toMatch(/not in the word list/);
  let game = await start({ ...SMART, word: "Fungo" });
  expect(game).toMatchObject({ secret: null, scoresItself: true });
  expect(game.again).toEqual(SMART);
  while (game.status === "playing")
    game = await api.game.score.mutate({ gameId: game.id, turn: game.turns.length });
  expect(game).toMatchObject({ status: "solved", secret: "fungo" });
});

test("an assist never names the secret, even when it is the last word left, and is for casual games", async () => {
  const player = await new Visitor().signUp();
  const { listId } = await player.upload("rhythm", { name: "One word" });
  const game = await player.start({ dictionaryId: listId });
  const gameId = game.id;
  expect(await player.api.game.assist.query({ gameId })).toMatchObject({ wordsLeft: 1, words: [] });
  expect(await player.api.game.hint.mutate({ gameId })).toEqual({ whole: false, letters: "rhy" });

  await db().game.update({ where: { id: gameId }, data: { kind: "ranked", difficulty: "easy" } });
  for (const call of [
    () => player.api.game.assist.query({ gameId }),
    () => player.api.game.hint.mutate({ gameId }),
  ]) {
    expect(await refusal(call())).toBe("FORBIDDEN: The coach helps in casual games and puzzles only.");
  }
});

test("a full solver queue says try again, and leaves the game as it was", async () => {
  const player = new Visitor();
  const game = await player.start(SMART);
  const move = () => player.api.game.reply.mutate({ gameId: game.id, turn: 0, reply: 2 });
  const busy = vi.spyOn(runtime().solver, "guess").mockRejectedValueOnce(new Problem("busy"));
  expect(await refusal(move())).toBe(
    "SERVICE_UNAVAILABLE: The server is busy. Nothing was changed: try again in a moment.",
  );
  busy.mockRestore();
  expect(await player.api.game.get.query({ gameId: game.id })).toEqual(game);
  expect((await move()).turns).toHaveLength(1);
});

test("the smart computer finds a common word from its book, with no search", async () => {
  const search = vi.spyOn(runtime().solver.lanes.moves, "run");
  onTestFinished(() => search.mockRestore());
  const player = new Visitor();
  let game = await player.start({ mode: "computer-guesses", strategy: "smart", word: "jumpy" });
  while (game.status === "playing")
    game = await player.api.game.score.mutate({ gameId: game.id, turn: game.turns.length });
  expect(game.status).toBe("solved");
  expect(search).not.toHaveBeenCalled();
});
