// Lists as earlier releases stored them, once a server has counted their letters again.
import { expect, test } from "vitest";
import { refusal, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";
import { recountLists } from "./recount";

useSite();

/** Stores words as they are given, with a length that is given too, and starts a game on them. */
async function storedEarlier(secrets, length, { spelling, clues }) {
  const owner = await new Visitor().signUp();
  const { listId } = await owner.upload("knee", { name: "Old" });
  const content = JSON.stringify({ spelling, secrets, clues, familiar: [], rare: [], guessOnly: [] });
  const lengths = [{ length, count: secrets.length }];
  await db().dictionaryVersion.create({
    data: { id: listId, pieces: { create: { position: 0, text: content } } },
  });
  await db().wordList.update({
    where: { id: listId },
    data: {
      dictionaryId: listId,
      lengths,
      wordCount: secrets.length,
      plainLetters: false,
      needsRecount: true,
    },
  });
  return { owner, listId };
}

test("a list of 1.0.0 counts letters in new games, and code points in its old ones", async () => {
  const [horse, cat] = ["குதிரை", "பூனைகள்"];
  const { owner, listId } = await storedEarlier([horse], 6, {
    spelling: { locale: "ta", foldAccents: false },
    clues: [[horse, "a horse"]],
  });
  const old = await owner.start({ dictionaryId: listId });
  await Promise.all([recountLists(), recountLists()]);

  expect(await owner.api.list.get.query({ listId })).toMatchObject({
    lengths: [{ length: 3, count: 1 }],
    matches: { words: [horse], clues: ["a horse"] },
  });
  expect((await owner.guess(await owner.start({ dictionaryId: listId }), horse)).turns[0].jots).toBe(3);
  expect((await owner.guess(old, horse)).turns[0].jots).toBe(6);
  await owner.api.list.edit.mutate({ listId, add: [cat] });
  expect((await owner.api.list.get.query({ listId })).lengths.map(({ length }) => length)).toEqual([3, 4]);
});

test("a word that turns out too short stays in its list, for the word bank", async () => {
  const { owner, listId } = await storedEarlier(["பூனை"], 4, {
    spelling: { locale: "ta", foldAccents: false },
  });
  await recountLists();
  expect(await refusal(owner.start({ dictionaryId: listId }))).toMatch(/needs the word bank/);
  expect((await owner.guess(await owner.start({ dictionaryId: listId, bank: true }), "பூனை")).status).toBe(
    "solved",
  );
});

test("a Khmer game that another version of Node counted takes its own secret", async () => {
  const word = "សាលារៀនស្ត្រី";
  const spelling = { locale: "km", foldAccents: false, letters: "graphemes" };
  const { owner, listId } = await storedEarlier([word], 7, { spelling });
  const game = await owner.start({ dictionaryId: listId, bank: true });
  const { state } = await db().game.findUniqueOrThrow({ where: { id: game.id } });
  const rules = { ...state.rules, bank: undefined, length: 7 };
  await db().game.update({ where: { id: game.id }, data: { state: { ...state, rules } } });
  await recountLists();
  expect(await owner.guess(game, word)).toMatchObject({ status: "solved", rules: { length: 5 } });
});
