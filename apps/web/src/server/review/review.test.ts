import { lexiconOf, reviewGame, secretsOnly, STANDARD_RULES } from "@jotto/engine";
import { MISSES } from "@jotto/harness";
import { ENGLISH } from "@jotto/words/english";
import { expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";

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

const english = lexiconOf(ENGLISH, STANDARD_RULES);
const secrets = english.words.slice(0, english.secretCount);

test("counts are over the secrets when the computer hid the word, and over all words when a person did", async () => {
  const player = new Visitor();
  const game = await player.start();
  const gameId = game.id;
  expect((await player.api.game.assist.query({ gameId })).wordsLeft).toBe(secrets.length);
  expect(secrets).toContain((await player.api.game.hint.mutate({ gameId })).letters);
  await player.guess(game, ...MISSES.slice(0, 6));
  const { proofs, letters } = await player.api.game.assist.query({ gameId });
  await player.api.game.resign.mutate({ gameId });

  const { wordCount, turns } = await reviewOf(player, game);
  expect(wordCount).toBe(secrets.length);
  expect([turns.flatMap((turn) => turn.proofs), turns.at(-1).letters]).toEqual([proofs, letters]);
  for (const { better } of turns) if (better) expect(secrets).toContain(better.word);
  for (const { word } of await comparisonOf(player, game)) expect(secrets).toContain(word);

  const mine = await player.start({ mode: "computer-guesses", strategy: "random" });
  expect(mine.reasoning).toMatchObject({ wordsLeft: english.words.length, proofs: [] });
  await player.api.game.resign.mutate({ gameId: mine.id });
  expect((await reviewOf(player, mine)).wordCount).toBe(english.words.length);
});

test("openers that repeat letters are weak, and ordinary ones are good", () => {
  for (const lexicon of [english, secretsOnly(english)]) {
    const skillOf = (word) =>
      reviewGame(lexicon, { rules: STANDARD_RULES, turns: [{ word, jots: 1, correct: false }] }).turns[0]
        .skill;
    for (const word of ["mamma", "eerie"]) expect(skillOf(word)).toBeLessThan(50);
    for (const word of ["crane", "ghost", "fruit", "house", "plant"])
      expect(skillOf(word)).toBeGreaterThanOrEqual(75);
  }
});

test("a duel with the computer is counted over the secrets", async () => {
  const player = new Visitor();
  const { id: duelId } = await player.api.duel.create.mutate({ word: "ghost", opponent: "computer" });
  const { game } = await player.api.duel.resign.mutate({ duelId });
  expect((await reviewOf(player, game)).wordCount).toBe(secrets.length);
});
