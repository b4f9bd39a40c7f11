import { lexiconOf, replyTo, reviewGame, secretsOnly, STANDARD_RULES } from "@jotto/engine";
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
  // The computer may guess any word, as a player may, but what it has left is counted among the secrets too.
  const [opener] = await comparisonOf(player, game);
  const fitting = secrets.filter(
    (word) => word !== opener.word && replyTo(opener.word, word, STANDARD_RULES).jots === opener.jots,
  );
  expect(opener.after).toBe(opener.correct ? 0 : fitting.length);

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

test("FARES, which fits every score against SAFER, is graded as though it could have won", () => {
  const words = "erase event aphid aglow album ached fares safer".split(" ");
  const turns = words.map((word) => ({ word, ...replyTo(word, "safer", STANDARD_RULES) }));
  const review = reviewGame(secretsOnly(english), { rules: STANDARD_RULES, turns });
  expect(review.turns[6]).toMatchObject({ before: 1, skill: 100, teachesNothing: false, better: null });
  const blamed = review.turningPoints.filter(({ code }) => code === "missed-the-last" || code === "wasted");
  expect(blamed).toEqual([]);
});

test("a finished game from paper is checked against its word, whether or not that row is marked", async () => {
  const scores = { fruit: 1, smile: 1, candy: 3, ghost: 1, brown: 1, paint: 4, black: 2, plate: 4 };
  const rows = Object.entries(scores).map(([word, jots]) => ({ word, jots }));
  const mended = rows.with(2, { word: "candy", jots: 2 });
  const [five, word] = [{}, { correct: true }].map((mark) => ({ word: "plant", jots: 5, ...mark }));
  const analyse = (...turns) => new Visitor().api.analysis.get.query({ turns });
  const candy = { row: 2, truth: { word: "candy", jots: 2 } };

  expect((await analyse(...rows, word)).suspects).toMatchObject([candy]);
  expect((await analyse(...rows, five)).suspects[0]).toMatchObject(candy);
  expect((await analyse(...mended, five)).suspects[0]).toMatchObject({ row: 8, truth: { correct: true } });
  expect(await analyse(...mended, word)).toMatchObject({ words: ["plant"], suspects: [] });
  expect((await analyse(...rows.with(0, { word: "fruit", jots: 0 }), word)).suspects).toMatchObject([
    { row: 0 },
    candy,
  ]);
  expect(await refusal(analyse({ ...word, jots: 4 }))).toBe(
    "BAD_REQUEST: If “plant” is the word, it scores 5.",
  );
});

test("reasoning is in the language of each request", async () => {
  const english = new Visitor();
  const { id: gameId, currentGuess } = await english.start({ mode: "computer-guesses", strategy: "smart" });
  const german = english.copy();
  german.send = (url, init) =>
    english.send(url, { ...init, headers: { ...init.headers, "accept-language": "de" } });
  const word = currentGuess.toUpperCase();
  const [inEnglish, inGerman] = [`${word} scored 0, so`, `${word} hat 0 Treffer, also`];

  const replied = await german.api.game.reply.mutate({ gameId, turn: 0, reply: 0 });
  expect(replied.reasoning.proofs[0].text).toContain(inGerman);
  const readers = [
    [english, inEnglish],
    [german, inGerman],
  ];
  for (const [{ api }, text] of readers) {
    expect((await api.game.get.query({ gameId })).reasoning.proofs[0].text).toContain(text);
    expect((await api.analysis.get.query({ turns: replied.turns })).proofs[0].text).toContain(text);
  }
  await english.api.game.resign.mutate({ gameId });
  for (const [reader, text] of readers)
    expect((await reviewOf(reader, replied)).turns[0].deductions[0]).toContain(text);
});
