import { describe, expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";

useSite();

const WORDS = ["café", "environment", "island", "knee", "necessary", "straightforward"];
const LIST = WORDS.join("\n");
const CLUES = "Word,Meaning\nisland,An island has sea all round\nknee,Part of a leg\nwrist,";
const newTeacher = () => new Visitor().signUp();

test("a list keeps words of up to 15 letters, and leaves a phrase out whole", async () => {
  const { preview } = await (await newTeacher()).upload(`${LIST}\nice cream\nmisunderstandings`);
  expect(preview.wordCount).toBe(WORDS.length);
  expect(preview.bankOnly).toEqual({ count: 3, examples: ["environment", "necessary", "straightforward"] });
  expect(preview.leftOut.flatMap(({ examples }) => examples.map(({ text }) => text)).sort()).toEqual([
    "ice cream",
    "misunderstandings",
  ]);
});

describe("with the word bank", () => {
  test("every word is played, and no game tells its secret from another's", async () => {
    const pupil = new Visitor();
    const { play } = await (await newTeacher()).runClass(LIST, { bank: true });
    const [secrets, views] = [[], new Set()];
    while (secrets.length < WORDS.length) {
      const game = await play(pupil, "Amy");
      views.add(JSON.stringify({ ...game, id: null, startedAt: null }));
      secrets.push((await pupil.guess(game, await secretOf(game))).secret);
    }
    expect([secrets.sort(), views.size]).toEqual([WORDS, 1]);
  });

  test("a guess of any length is scored, and a misspelling is shown and costs none", async () => {
    const player = await newTeacher();
    const { listId } = await player.upload(LIST, { name: "Week 3" });
    let game;
    do game = await player.start({ dictionaryId: listId, bank: true });
    while ((await secretOf(game)) !== "necessary");
    const { message, data } = await player.guess(game, "enviroment").catch((error) => error);
    expect(message).toBe("You typed “enviroment”. The bank has “environment”. That cost no guess.");
    expect(data.misspelling.word.filter(({ differs }) => differs)).toEqual([{ text: "n", differs: true }]);
    expect(await refusal(player.guess(game, "pub"))).toMatch(/“pub” is not in the word bank/);
    game = await player.guess(game, "knee", "straightforward");
    expect(game).toMatchObject({ guessesLeft: 13, turns: [{ jots: 3 }, { jots: 3 }] });

    const gameId = game.id;
    expect((await player.api.game.assist.query({ gameId })).wordsLeft).toBe(1);
    expect(await player.api.game.hint.mutate({ gameId })).toEqual({ whole: false, letters: "nece" });
    await player.guess(game, "necessary");
    expect((await player.api.review.get.query({ gameId })).turns.map(({ before }) => before)).toEqual([
      6, 2, 1,
    ]);
    expect((await player.api.review.comparison.query({ gameId })).at(-1).word).toBe("necessary");
  });

  test("there must be a list, of up to 500 words", async () => {
    const teacher = await newTeacher();
    expect(await refusal(teacher.start({ bank: true }))).toMatch(/needs one of your own lists/);
    const many = Array.from(
      { length: 501 },
      (_, at) => `zz${[...`${at}`].map((digit) => "abcdefghij"[digit]).join("")}`,
    );
    expect(await refusal(teacher.runClass(many.join("\n"), { bank: true }))).toMatch(/up to 500 words/);
  });
});

describe("without the bank", () => {
  test("long words are not played, and a list of nothing else is refused", async () => {
    const [teacher, pupil] = [await newTeacher(), new Visitor()];
    const { play } = await teacher.runClass("knee\nnecessary");
    for (let games = 0; games < 3; games++)
      expect((await pupil.guess(await play(pupil, "Amy"), "knee")).status).toBe("solved");
    expect(await refusal(teacher.runClass("necessary"))).toMatch(/needs the word bank/);
  });

  test.each([
    ["café\nknee\nlimb", undefined, "not refused"],
    ["café\nknee\nlimb", false, /^BAD_REQUEST/],
    ["café\nniño\nlimb", undefined, /^BAD_REQUEST/],
    ["café\nniño\nlimb", true, "not refused"],
  ])("an English guess at %j, with the choice %s", async (words, englishGuesses, answer) => {
    const pupil = new Visitor();
    const { play } = await (await newTeacher()).runClass(words, { englishGuesses });
    expect(await refusal(pupil.guess(await play(pupil, "Amy"), "pail"))).toMatch(answer);
  });

  test("a misspelling is kept for the teacher, and its word is not told to the pupil", async () => {
    const pupil = new Visitor();
    const { play, grid } = await (await newTeacher()).runClass("island");
    const error = await pupil.guess(await play(pupil, "Amy"), "iland").catch((error) => error);
    expect(error.message + JSON.stringify(error.data)).not.toMatch(/island|"word":\[/);
    expect((await grid()).toTeach).toMatchObject([{ word: "island", misspellings: [{ typed: "iland" }] }]);
  });
});

describe("clues", () => {
  async function atIsland(clues) {
    const [teacher, pupil] = [await newTeacher(), new Visitor()];
    const { play } = await teacher.runClass(CLUES, { bank: true, clues, query: { clues: true } });
    let game = await play(pupil, "Amy");
    while ((await secretOf(game)) !== "island") {
      await pupil.api.game.resign.mutate({ gameId: game.id });
      game = await play(pupil, "Amy");
    }
    return { pupil, game, ask: () => pupil.api.game.clue.mutate({ gameId: game.id }) };
  }
  const text = "An ____ has sea all round";

  test("come on request, with a gap for the word", async () => {
    const { game, ask } = await atIsland("on-request");
    expect([game.wordClue.text, (await ask()).wordClue.text]).toEqual([null, text]);
  });

  test("come after some guesses, and asking brings them no sooner", async () => {
    const { pupil, game, ask } = await atIsland(2);
    const once = await pupil.guess(game, "knee");
    await refusal(ask());
    expect((await pupil.api.game.get.query({ gameId: game.id })).wordClue).toEqual({ when: 2, text: null });
    expect((await pupil.guess(once, "wrist")).wordClue.text).toBe(text);
  });

  test("never come if the teacher says so", async () => {
    const { pupil, game, ask } = await atIsland("never");
    await refusal(ask());
    expect((await pupil.api.game.get.query({ gameId: game.id })).wordClue).toBeNull();
  });

  test("are kept only when asked, can be edited with their words, and come back from a download", async () => {
    const teacher = await newTeacher();
    const entries = async ({ listId }) => {
      const { words, clues } = (await teacher.api.list.get.query({ listId })).matches;
      return words.map((word, at) => `${word}: ${clues[at]}`);
    };
    expect(await entries(await teacher.upload(CLUES, { name: "Bare" }))).toEqual([
      "island: ",
      "knee: ",
      "wrist: ",
    ]);
    const { listId } = await teacher.upload(CLUES, { name: "Week 3", clues: true });
    const change = [
      { word: "knee", to: "Ankle" },
      { word: "island", to: "ISLAND", clue: "" },
      { word: "wrist", clue: "Near,\n the hand" },
    ];
    await teacher.api.list.edit.mutate({ listId, change });
    const edited = ["island: ", "ankle: Part of a leg", "wrist: Near, the hand"];
    expect(await entries({ listId })).toEqual(edited);
    expect(
      await refusal(teacher.api.list.edit.mutate({ listId, change: [{ word: "ankle", to: "ice cream" }] })),
    ).toMatch(/more than one word/);
    const file = await (await teacher.fetch(`/api/lists/download?listId=${listId}`)).text();
    expect(await entries(await teacher.upload(file, { name: "Again", clues: true }))).toEqual(edited);
  });
});

test.each([
  ["ant", "An important little insect on a plant", "An important little insect on a plant"],
  ["ant", "An Ant, or an ant’s nest", "An ____, or an ____’s nest"],
  ["ami", "C’est l’ami de la famille", "C’est l’____ de la famille"],
])("a clue for %s has a gap only for the whole word: %s", async (word, clue, shown) => {
  const { play } = await (
    await newTeacher()
  ).runClass(`Word\tClue\n${word}\t${clue}`, { query: { clues: true }, clues: 0 });
  expect((await play(new Visitor(), "Amy")).wordClue.text).toBe(shown);
});

test.each([
  ["which", "whitch", { englishGuesses: true }, /5 letters/],
  ["jamón", "jamon", { language: "es" }, /Check the accents in “jamon”. That cost no guess/],
  ["café", "cafe", { englishGuesses: true }, /Check the accents in “cafe”/],
])(
  "with no bank, a slip for %s costs no guess, and the teacher reads %s",
  async (word, typed, setup, message) => {
    const pupil = new Visitor();
    const { play, grid } = await (await newTeacher()).runClass(word, setup);
    const game = await play(pupil, "Amy");
    expect(await refusal(pupil.guess(game, typed))).toMatch(message);
    expect((await pupil.guess(game, word)).turns).toMatchObject([{ correct: true }]);
    expect((await grid()).toTeach).toMatchObject([{ word, misspellings: [{ typed }] }]);
  },
);

test("a real word of the wrong length is no misspelling", async () => {
  const pupil = new Visitor();
  const { play, grid } = await (await newTeacher()).runClass("train", { englishGuesses: true });
  const game = await play(pupil, "Amy");
  for (const typed of ["rain", "trains", "trainn"])
    expect(await refusal(pupil.guess(game, typed))).toMatch(/5 letters/);
  expect((await grid()).toTeach).toMatchObject([{ misspellings: [{ typed: "trainn" }] }]);
});
