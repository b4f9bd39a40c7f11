import { replyTo } from "@jotto/engine";
import { loadDictionary } from "@jotto/words/dictionaries";
import { describe, expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";

useSite();

test("a language is stored when it is first used, once however many ask", async () => {
  const stored = () => db().dictionaryPiece.count({ where: { text: { contains: '"locale":"fr"' } } });
  expect(await stored()).toBe(0);
  await Promise.all([1, 2, 3].map(() => new Visitor().start({ language: "fr" })));
  expect(await stored()).toBe(1);
});

describe.each([
  ["es", "Árbol", "arbol", "joder"],
  ["fr", "cœur", "coeur", "merde"],
  ["de", "Spaß", "spass", "arsch"],
])("in %s", (language, typed, word, rude) => {
  const isSecret = async (secret) => (await loadDictionary(language)).secrets.includes(secret);

  test("a player guesses, with a coach and a review, and no English meaning", async () => {
    const player = new Visitor();
    const started = await player.start({ language });
    const secret = await secretOf(started);
    expect([await isSecret(secret), started.again.language]).toEqual([true, language]);
    expect(await refusal(player.guess(started, "whose"))).toMatch(/not in the word list/);
    const game = await player.guess(started, rude);
    expect((await player.api.game.assist.query({ gameId: game.id })).wordsLeft).toBeGreaterThan(0);
    expect(await player.guess(game, secret)).toMatchObject({ status: "solved", meaning: null });
    expect((await player.api.review.get.query({ gameId: game.id })).wordCount).toBeGreaterThanOrEqual(800);
    const { shareId } = await player.api.review.share.mutate({ gameId: game.id, shared: true });
    expect((await player.api.review.sharedGame.query({ shareId })).withheld).toBe("may-offend");
  });

  test("the computer guesses", async () => {
    const { api } = new Visitor();
    let game = await api.game.start.mutate({
      mode: "computer-guesses",
      strategy: "smart",
      language,
      word: typed,
    });
    while (game.status === "playing")
      game = await api.game.score.mutate({ gameId: game.id, turn: game.turns.length });
    expect(game).toMatchObject({ status: "solved", secret: word });
  });

  test("there are puzzles of each level, and the analysis board solves them", async () => {
    const player = new Visitor();
    for (const level of ["easy", "medium", "hard"]) {
      const puzzle = await player.api.puzzle.start.mutate({ level, language });
      const secret = await secretOf(puzzle);
      expect(await isSecret(secret)).toBe(true);
      expect((await player.api.analysis.get.query({ language, turns: puzzle.clues })).words).toContain(
        secret,
      );
    }
    expect((await player.api.puzzle.progress.query())[0].open).toMatchObject([{ language }]);
  });

  test("a duel, its rematch, a challenge and a race use its words", async () => {
    const [host, guest] = [new Visitor(), new Visitor()];
    const { id: duelId } = await host.api.duel.create.mutate({ language, word: typed, opponent: "friend" });
    await guest.api.duel.join.mutate({ duelId, word: typed });
    await host.api.duel.guess.mutate({ duelId, turn: 0, word: rude });
    const won = await guest.api.duel.guess.mutate({ duelId, turn: 0, word: typed });
    expect(won).toMatchObject({ outcome: "won", opponent: { turns: [{ word: "•••••" }] } });
    expect((await host.api.duel.rematch.mutate({ duelId, word })).rules.language).toBe(language);

    const { id: challengeId } = await host.api.challenge.create.mutate({
      language,
      word: typed,
      difficulty: "easy",
    });
    expect((await guest.guess(await guest.api.challenge.start.mutate({ challengeId }), word)).status).toBe(
      "solved",
    );

    const { id: raceId } = await host.api.race.create.mutate({ language });
    const { gameId } = await host.api.race.start.mutate({ raceId });
    expect(await isSecret(await secretOf({ id: gameId }))).toBe(true);
  });

  test("nothing is ranked or rated", async () => {
    const player = await new Visitor().signUp();
    expect(await refusal(player.start({ language, ranked: true }))).toMatch(/English/);
    expect(
      await refusal(player.api.duel.create.mutate({ language, word, opponent: "friend", rated: true })),
    ).toMatch(/English/);
  });

  test("a list, alone or with a class, can accept its words as guesses", async () => {
    const [teacher, pupil] = [await new Visitor().signUp(), new Visitor()];
    const { listId, play } = await teacher.runClass("qwxyz", { language });
    const alone = await teacher.start({ dictionaryId: listId, language });
    expect((await teacher.guess(alone, typed)).turns).toMatchObject([{ word }]);
    expect((await pupil.guess(await play(pupil, "Amy"), typed)).turns).toMatchObject([{ word }]);
  });
});

test("English can be named, and an unknown language is refused", async () => {
  const player = await new Visitor().signUp();
  expect((await player.start({ language: "en", ranked: true })).kind).toBe("ranked");
  expect(await refusal(player.start({ language: "xx" }))).toMatch(/^BAD_REQUEST.*language/);
});

describe("a list in another alphabet", () => {
  async function gameAt(player, listId, secret) {
    for (;;) {
      const game = await player.start({ dictionaryId: listId });
      if ((await secretOf(game)) === secret) return game;
    }
  }

  test("is counted and marked by a reader's letters", async () => {
    const player = await new Visitor().signUp();
    const { listId } = await player.upload("குதிரை\nகதிர்\nஅம்மா", { name: "Tamil" });
    const game = await player.guess(await gameAt(player, listId, "குதிரை"), "கதிர்");
    expect(game).toMatchObject({ rules: { length: 3 }, turns: [{ jots: 1 }] });
    await player.api.game.mark.mutate({ gameId: game.id, marks: { தி: "in", ர்: "out" } });
    expect(await player.api.game.hint.mutate({ gameId: game.id })).toEqual({ whole: false, letters: "கு" });
  });

  test("that 1.0.0 stored keeps its letters, through an edit too", async () => {
    const player = await new Visitor().signUp();
    const { listId } = await player.upload("σκηνη\nλογος", { name: "Greek" });
    const jots = async () =>
      (await player.guess(await gameAt(player, listId, "λογος"), "σκηνη")).turns[0].jots;
    expect(await jots()).toBe(1);

    const piece = await db().dictionaryPiece.findFirstOrThrow({
      where: { version: { list: { id: listId } } },
    });
    const text = piece.text.replace('"letters":"graphemes",', "");
    await db().wordList.update({
      where: { id: listId },
      data: { dictionary: { create: { id: "old", pieces: { create: { position: 0, text } } } } },
    });
    expect(await jots()).toBe(0);
    await player.api.list.edit.mutate({ listId, add: ["νερος"] });
    expect(await jots()).toBe(0);
    const { id: raceId } = await player.api.race.create.mutate({ dictionaryId: listId });
    const { gameId } = await player.api.race.start.mutate({ raceId });
    expect(replyTo("σκηνη", "λογος", (await player.api.game.get.query({ gameId })).rules).jots).toBe(0);
  });
});
