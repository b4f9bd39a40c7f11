import { MISSES } from "@jotto/harness";
import { expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "./site.test-support";

useSite();

const reviewOf = ({ api }, { id }) => api.review.get.query({ gameId: id });
const comparisonOf = ({ api }, { id }) => api.review.comparison.query({ gameId: id });

test("only its player may review a game, and only once it is over", async () => {
  const player = new Visitor();
  const game = await player.start();
  expect(await refusal(reviewOf(player, game))).toMatch(/^BAD_REQUEST/);
  expect(await refusal(comparisonOf(player, game))).toMatch(/^BAD_REQUEST/);
  await player.api.game.resign.mutate({ gameId: game.id });
  expect((await reviewOf(player, game)).turns).toEqual([]);

  const other = new Visitor();
  expect(await refusal(reviewOf(other, game))).toMatch(/^NOT_FOUND/);
  await other.start();
  expect(await refusal(comparisonOf(other, game))).toMatch(/^NOT_FOUND/);
  expect(await refusal(reviewOf(other, game))).toMatch(/^NOT_FOUND/);
});

test("a lost game is reviewed turn by turn, the same each time", async () => {
  const player = new Visitor();
  const game = await player.guess(await player.start(), ...MISSES);
  const review = await reviewOf(player, game);
  expect(review.turns).toHaveLength(15);
  expect(review.turns[0].before).toBe(review.wordCount);
  const computer = await comparisonOf(player, game);
  expect(await comparisonOf(player, game)).toEqual(computer);
  expect(computer.at(-1)).toMatchObject({ word: await secretOf(game), correct: true });
  expect(await reviewOf(player, game)).toEqual(review);
});

test("a stumped computer has words left but no comparison", async () => {
  const player = new Visitor();
  let game = await player.start({ mode: "computer-guesses", strategy: "random" });
  while (game.status === "playing")
    game = await player.api.game.reply.mutate({ gameId: game.id, turn: game.turns.length, reply: 0 });
  const { turns } = await reviewOf(player, game);
  const computer = await comparisonOf(player, game);
  expect([turns.at(-1).after, turns.at(-1).luck, computer]).toEqual([0, null, null]);
});

test("a supplied list is reviewed in its own words", async () => {
  const owner = await new Visitor().signUp();
  const { listId } = await owner.upload("кот\nдом\nлес\n", { name: "Three" });
  const game = await owner.start({ dictionaryId: listId });
  const secret = await secretOf(game);
  await owner.guess(game, secret);
  expect(await reviewOf(owner, game)).toMatchObject({ wordCount: 3, turns: [{ before: 3, after: 0 }] });
});
