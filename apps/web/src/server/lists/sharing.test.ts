import { describe, expect, test } from "vitest";
import { PAIR, refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";

useSite();

const newTeacher = () => new Visitor().signUp();
const wordsOf = async (owner, listId) => (await owner.api.list.get.query({ listId })).matches;

describe("a ready list", () => {
  test("is played by a guest, with the bank and without, in every language", async () => {
    const guest = new Visitor();
    const lists = await guest.api.list.starters.query();
    expect((await guest.api.list.starters.query({ language: "fr" })).map(({ language }) => language)).toEqual(
      Array(5).fill("fr"),
    );
    for (const { id: dictionaryId, name, wordCount, language } of lists) {
      const game = await guest.start({ dictionaryId, language, bank: true });
      expect([game.listName, game.bank.words.length]).toEqual([name, wordCount]);
      const { text } = (await guest.api.game.clue.mutate({ gameId: game.id })).wordClue;
      const { entries } = await guest.api.list.shared.query({ shareId: dictionaryId });
      expect((await guest.guess(game, entries.find(({ clue }) => clue === text).word)).status).toBe("solved");
    }
    const open = await guest.start({ dictionaryId: lists[0].id, englishGuesses: true });
    expect((await guest.guess(open, "ink")).turns).toHaveLength(1);
  });

  test("is set for two classes at once, raced on, and changed only in a copy", async () => {
    const teachers = [await newTeacher(), await newTeacher()];
    const listId = "ready-en-igh";
    const classes = await Promise.all(
      teachers.map(({ api }) => api.class.create.mutate({ name: "Oaks", listId, bank: true })),
    );
    for (const { id: shareId } of classes)
      expect(
        (await new Visitor().api.class.start.mutate({ shareId, name: "Amy", pictures: PAIR })).bank.words,
      ).toContain("night");
    const race = await new Visitor().api.race.create.mutate({
      dictionaryId: listId,
      bank: true,
      rounds: 1,
      seconds: 60,
      playing: false,
    });
    expect(race.code).toBeTruthy();

    const [{ api }] = teachers;
    for (const change of [
      api.list.edit.mutate({ listId, remove: ["night"] }),
      api.list.delete.mutate({ listId }),
    ].map(refusal))
      expect(await change).toMatch(/^NOT_FOUND/);
    const copy = await api.list.copy.mutate({ shareId: listId });
    await api.list.edit.mutate({ ...copy, remove: ["night"] });
    expect((await api.list.mine.query()).lists).toMatchObject([
      { name: "Words with igh", wordCount: 11, clueCount: 11 },
    ]);
    expect((await api.list.shared.query({ shareId: listId })).wordCount).toBe(12);
  });
});

test("a colleague's copy is their own, and a withdrawn link never works again", async () => {
  const [owner, colleague] = [await newTeacher(), await newTeacher()];
  const { listId } = await owner.upload("Word,Clue\nknee,It bends\nwrist,", { name: "Week 3", clues: true });
  expect(await refusal(colleague.api.list.copy.mutate({ shareId: listId }))).toMatch(/no longer shared/);
  const link = await owner.api.list.share.mutate({ listId, shared: true });
  expect(await owner.api.list.share.mutate({ listId, shared: true })).toEqual(link);
  const seen = await new Visitor().api.list.shared.query(link);
  expect(seen.entries).toEqual([
    { word: "knee", clue: "It bends" },
    { word: "wrist", clue: "" },
  ]);
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${listId}|player \\d`));
  const copy = await colleague.api.list.copy.mutate(link);

  await owner.api.list.share.mutate({ listId, shared: false });
  expect(await owner.api.list.share.mutate({ listId, shared: true })).not.toEqual(link);
  expect(await refusal(colleague.api.list.copy.mutate(link))).toMatch(/no longer shared/);
  await owner.api.list.delete.mutate({ listId });
  expect(await wordsOf(colleague, copy.listId)).toMatchObject({
    words: ["knee", "wrist"],
    clues: ["It bends", ""],
  });
  expect(await secretOf(await colleague.start({ dictionaryId: copy.listId, length: 4 }))).toBe("knee");
});

test("a list that is downloaded and uploaded again is the same list", async () => {
  const owner = await newTeacher();
  const clues = [
    "-s plural",
    "=1+1",
    "'=kept",
    "@home",
    "+ve",
    'a "b", c; d',
    "'tis",
    "1. first",
    "# one",
    "(in brackets)",
    "- dash",
    "word",
    "0042",
    "<b>&amp;",
  ];
  const words = "word words clue list name title term the noun january true english meaning example".split(
    " ",
  );
  const { listId } = await owner.upload("knee", { name: "Awkward" });
  await owner.api.list.edit.mutate({ listId, add: [...words, "café"] });
  async function cluesByWord(id) {
    const { words, clues } = await wordsOf(owner, id);
    return Object.fromEntries(words.map((word, at) => [word, clues[at]]));
  }
  for (const withClues of [false, true]) {
    if (withClues)
      await owner.api.list.edit.mutate({
        listId,
        change: words.map((word, at) => ({ word, clue: clues[at] })),
      });
    const file = await (await owner.fetch(`/api/lists/download?listId=${listId}`)).arrayBuffer();
    const again = await owner.upload(file, { name: "Again" });
    expect(await cluesByWord(again.listId)).toEqual(await cluesByWord(listId));
  }
  expect((await wordsOf(owner, listId)).clues.filter(Boolean).sort()).toEqual(clues.toSorted());
});
