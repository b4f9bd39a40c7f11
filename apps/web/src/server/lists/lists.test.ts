import { expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";

useSite();

const SPELLINGS = "Week 3 spellings\n1. island\n2. knee\n3. wrist\n4. rhythm\n5. qwxyz\n";

async function ownerWith(text = SPELLINGS, query = { name: "Week 3" }) {
  const owner = await new Visitor().signUp();
  return { owner, listId: (await owner.upload(text, query)).listId };
}

test("a preview reports the reading and saves nothing", async () => {
  const owner = await new Visitor().signUp();
  const { preview, listId } = await owner.upload("apple\nox\nshit\npear\n");
  expect(preview).toMatchObject({
    wordCount: 3,
    offensive: { count: 1 },
    leftOut: [{ examples: [{ line: 2, text: "ox" }] }],
  });
  expect([listId, (await owner.api.list.mine.query()).lists]).toEqual([null, []]);
});

test("a reading and a failure are worded in the request's language", async () => {
  const owner = await new Visitor().signUp();
  const upload = async (body) =>
    (
      await owner.fetch("/api/lists/upload", { method: "POST", body, headers: { "accept-language": "de" } })
    ).json();
  expect((await upload("apple\nox\npear")).preview).toMatchObject({
    form: "Textzeilen",
    leftOut: [{ reason: "zu kurz" }],
    places: [{ value: "lines", label: "Einfache Zeilen" }],
  });
  expect((await upload("%PDF-1.7\n")).error.message).toContain("Das ist ein PDF.");
});

test("an upload needs an account, a usable file, and at most 10 MB", async () => {
  const owner = await new Visitor().signUp();
  expect((await new Visitor().upload("apple")).error.data.code).toBe("UNAUTHORIZED");
  expect((await owner.upload("%PDF-1.7\n")).error.message).toContain("PDF");
  expect((await owner.upload("apple\n".repeat(1_800_000))).error.message).toBe(
    "That is too large: the limit is 10 MB.",
  );
});

test("any length draws from the whole list, and English guesses are a choice", async () => {
  const { owner, listId: dictionaryId } = await ownerWith();
  const secrets = new Set();
  for (let games = 0; games < 200 && secrets.size < 5; games++)
    secrets.add(await secretOf(await owner.start({ dictionaryId })));
  expect([...secrets].sort()).toEqual(["island", "knee", "qwxyz", "rhythm", "wrist"]);

  const open = await owner.start({ dictionaryId, length: 5 });
  expect([open.alphabet.length, (await owner.guess(open, "pails")).turns.length]).toEqual([26, 1]);
  const closed = await owner.start({ dictionaryId, length: 4, englishGuesses: false });
  // The only word of four letters is "knee", which the keyboard must not give away.
  expect(closed.alphabet.join("")).toBe("adehiklmnqrstwxyz");
  expect(await refusal(owner.guess(closed, "tree"))).toMatch(/not in the word list/);
  expect(await refusal(owner.start({ dictionaryId, length: 8 }))).toMatch(/no 8-letter word/);
  expect(
    (await owner.start({ dictionaryId, mode: "computer-guesses", strategy: "random", length: 5 })).reasoning
      .wordsLeft,
  ).toBe(2);
});

test("guesses are normalised as the list was", async () => {
  const { owner, listId } = await ownerWith("CAÑÓN\n", { name: "Spanish", foldAccents: "true" });
  expect(await owner.guess(await owner.start({ dictionaryId: listId }), "Cañón")).toMatchObject({
    status: "solved",
    secret: "cañon",
  });
});

test("editing and deleting a list leave its games whole, and drop only unplayed versions", async () => {
  const { owner, listId } = await ownerWith();
  const { edit, get } = owner.api.list;
  const game = await owner.start({ dictionaryId: listId, length: 4, englishGuesses: false });
  const versions = await db().dictionaryVersion.count();
  await edit.mutate({ listId, add: ["KNEEL", "wrist"], remove: ["knee"] });
  expect(await refusal(edit.mutate({ listId, add: ["fine", "n0"] }))).toMatch(/“n0” is not a word/);
  expect(await get.query({ listId, query: "KNE" })).toMatchObject({
    wordCount: 5,
    matches: { words: ["kneel"] },
  });
  await owner.api.list.delete.mutate({ listId });
  expect(await db().dictionaryVersion.count()).toBe(versions);
  expect(await owner.guess(game, "knee")).toMatchObject({
    status: "solved",
    listName: "Week 3",
    again: null,
  });
});

test("a list is private", async () => {
  const { listId } = await ownerWith();
  const other = await new Visitor().signUp();
  const { list } = other.api;
  const calls = [
    list.get.query({ listId }),
    list.edit.mutate({ listId }),
    list.rename.mutate({ listId, name: "x" }),
    list.delete.mutate({ listId }),
    other.start({ dictionaryId: listId }),
  ];
  expect(await Promise.all(calls.map(refusal))).toEqual(calls.map(() => "NOT_FOUND: There is no such list."));
  expect((await other.fetch(`/api/lists/download?listId=${listId}`)).status).toBe(404);
});

test("a list's name stays text in the download header", async () => {
  const { owner, listId } = await ownerWith("apple pear", { name: '../"ß"; x=<b>' });
  const response = await owner.fetch(`/api/lists/download?listId=${listId}`);
  expect(response.headers.get("content-disposition")).toBe(
    `attachment; filename="..--_-; x=-b-.txt"; filename*=UTF-8''..--%C3%9F-%3B%20x%3D-b-.txt`,
  );
  expect(await response.text()).toBe("apple\npear\n");
});

test("the quota stops the thirty-first list", async () => {
  const owner = await new Visitor().signUp();
  for (let lists = 0; lists < 30; lists++) await owner.upload("apple", { name: "One" });
  expect((await owner.upload("apple", { name: "More" })).error.message).toMatch(
    /up to 30 lists and 1,000,000 words/,
  );
  expect((await owner.api.list.mine.query()).lists).toHaveLength(30);
});

test("full-width letters are ordinary ones, unless a list is written in them", async () => {
  const { owner, listId } = await ownerWith("ｃａｔ\n");
  expect((await owner.guess(await owner.start(), "ＰＡＩＬＳ")).turns).toMatchObject([{ word: "pails" }]);
  expect((await owner.guess(await owner.start({ dictionaryId: listId }), "ｃａｔ")).status).toBe("solved");
});

test("a place or a single word is taken and dropped, and a list of none is not saved", async () => {
  const owner = await new Visitor().signUp();
  const table = "English,French\nschool,école\nsummer,été\nforest,forêt";
  const { places } = (await owner.upload(table)).preview;
  const column = places.find(({ label }) => label.includes("French")).value;
  const { listId } = await owner.upload(table, { name: "French", column, take: "summer", drop: "été" });
  expect((await owner.api.list.get.query({ listId })).matches.words).toEqual(["école", "summer", "forêt"]);
  expect((await owner.upload(table, { column: "" })).preview.wordCount).toBe(0);
  expect((await owner.upload(table, { name: "None", column: "" })).error.message).toMatch(/^No word/);
});

test("respelling a word into one that is on the list loses no clue", async () => {
  const { owner, listId } = await ownerWith("Word,Clue\nwich,\nwhitch,A broom rider\nwhich,What one", {
    name: "W",
    clues: true,
  });
  const respell = (word) => owner.api.list.edit.mutate({ listId, change: [{ word, to: "which" }] });
  await respell("wich");
  expect(await refusal(respell("whitch"))).toMatch(/“which” is on the list already, with a clue of its own/);
  expect((await owner.api.list.get.query({ listId })).matches).toMatchObject({
    words: ["which", "whitch"],
    clues: ["What one", "A broom rider"],
  });
});
