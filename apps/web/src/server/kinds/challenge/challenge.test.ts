import { expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";

useSite();

test("a challenge has one try each, and shows results to its maker and to those who have finished", async () => {
  const [maker, friend] = [new Visitor(), new Visitor()];
  const { id: challengeId } = await maker.api.challenge.create.mutate({
    word: "rhythm",
    difficulty: "hard",
    length: 6,
  });
  expect(await refusal(maker.api.challenge.start.mutate({ challengeId }))).toMatch(/You picked this word/);
  const game = await friend.api.challenge.start.mutate({ challengeId, name: "Sam" });
  expect(game.guessesLeft).toBe(10);
  expect(JSON.stringify([game, await friend.api.challenge.get.query({ challengeId })])).not.toContain(
    "rhythm",
  );
  expect(await refusal(friend.api.game.hint.mutate({ gameId: game.id }))).toMatch(/^FORBIDDEN/);

  await friend.guess(game, "rhythm");
  expect((await friend.api.challenge.start.mutate({ challengeId })).id).toBe(game.id);
  for (const { api } of [maker, friend]) {
    expect((await api.challenge.get.query({ challengeId })).revealed).toMatchObject({
      word: "rhythm",
      rows: [{ name: "Sam", status: "solved" }],
    });
  }
  expect((await new Visitor().api.challenge.get.query({ challengeId })).revealed).toBeNull();
});

test("a class plays each word once, the owner reads the table, and a withdrawn link is dead", async () => {
  const [teacher, pupil] = [await new Visitor().signUp(), new Visitor()];
  const { classId, shareId, grid } = await teacher.runClass("knee wrist island");

  for (let games = 0; games < 3; games++) {
    const game = await pupil.api.class.start.mutate({ shareId, name: "Zoë" });
    const secret = await secretOf(game);
    if (secret === "island") await pupil.api.game.resign.mutate({ gameId: game.id });
    else await pupil.guess(game, ...(secret === "wrist" ? ["pails"] : []), secret);
  }
  const { words, pupils } = await grid();
  expect(Object.fromEntries(words.map((word, at) => [word, pupils[0].cells[at]]))).toEqual({
    island: "missed",
    knee: 1,
    wrist: 2,
  });
  expect((await pupil.api.leaderboard.get.query({ difficulty: "easy" })).rows).toEqual([]);

  const open = await pupil.api.class.start.mutate({ shareId, name: "Zoë" });
  await teacher.api.class.close.mutate({ classId });
  expect(await refusal(pupil.api.class.start.mutate({ shareId, name: "Zoë" }))).toMatch(
    /^NOT_FOUND: Your teacher has closed this class/,
  );
  expect((await pupil.guess(open, await secretOf(open))).status).toBe("solved");
});

async function solveNext(pupil, shareId, name = "Max") {
  const game = await pupil.api.class.start.mutate({ shareId, name });
  return (await pupil.guess(game, await secretOf(game))).secret;
}

test("a class link resumes the open game, however the name is typed and however often it is pressed", async () => {
  const [teacher, pupil] = [await new Visitor().signUp(), new Visitor()];
  const { shareId } = await teacher.runClass("knee wrist island");
  await pupil.start();
  const games = await Promise.all(
    ["Max", "max", " MAX "].map((name) => pupil.api.class.start.mutate({ shareId, name })),
  );
  expect(new Set(games.map(({ id }) => id)).size).toBe(1);
  expect((await pupil.api.class.start.mutate({ shareId, name: "Zoë" })).id).not.toBe(games[0].id);
});

test("a pupil meets every word before any twice, through edits and changes of case", async () => {
  const [teacher, pupil] = [await new Visitor().signUp(), new Visitor()];
  const words = "knee wrist island ghost thumb yacht sword doubt".split(" ");
  const { listId, shareId } = await teacher.runClass(words.join(" "));
  const met = [];
  for (const name of ["Max", "max", "MAX", "Max"]) met.push(await solveNext(pupil, shareId, name));
  await teacher.api.list.edit.mutate({ listId, add: ["castle"], remove: [met[0]] });
  for (const name of ["max", "Max", "mAx", "Max", "max"]) met.push(await solveNext(pupil, shareId, name));
  expect(met.toSorted()).toEqual([...words, "castle"].sort());
  expect(met.slice(1)).toContain(await solveNext(pupil, shareId));
});

test("variants are casual, and their rules hold", async () => {
  const player = await new Visitor().signUp();
  for (const variant of [{ repeats: false }, { feedback: "placed" }]) {
    expect(await refusal(player.start({ ranked: true, ...variant }))).toMatch(/standard rules/);
  }
  const game = await player.start({ length: 3, repeats: false, feedback: "placed" });
  expect(await refusal(player.guess(game, "egg"))).toMatch(/repeats a letter/);
  expect((await player.guess(game, await secretOf(game))).turns).toMatchObject([{ jots: 3, placed: 3 }]);

  const { listId } = await player.upload("egg noon wrist", { name: "Mixed" });
  expect(await secretOf(await player.start({ dictionaryId: listId, repeats: false }))).toBe("wrist");
});
