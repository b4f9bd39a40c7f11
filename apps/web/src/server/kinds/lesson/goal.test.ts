import { expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";

useSite();

const WORDS = "island rhythm knee wrist guard answer castle column doubt ghost".split(" ");
const newTeacher = () => new Visitor().signUp();

async function solveIn(guesses, device, game) {
  const secret = await secretOf(game);
  return device.guess(game, ...WORDS.filter((word) => word !== secret).slice(0, guesses - 1), secret);
}

test("a word earns stars by its guesses, the list has an end, and practice changes none", async () => {
  const [teacher, tablet] = [await newTeacher(), new Visitor()];
  const { classId, shareId, play, grid } = await teacher.runClass(WORDS.join("\n"), { bank: true });
  const progress = async () => (await tablet.api.class.get.query({ shareId })).pupil;
  expect((await play(tablet, "Amy")).stars).toEqual({ three: 3, two: 5, earned: null });
  const earned = {};
  for (let guesses = 1; guesses <= 9; guesses++) {
    const { secret, stars } = await solveIn(guesses, tablet, await play(tablet, "Amy"));
    earned[secret] = stars.earned;
  }
  expect(Object.values(earned)).toEqual([3, 3, 3, 2, 2, 1, 1, 1, 1]);
  expect(await progress()).toMatchObject({ done: 9, stars: 17, results: null });
  await tablet.api.game.resign.mutate({ gameId: (await play(tablet, "Amy")).id });
  expect((await progress()).results.filter(({ solved }) => !solved)).toHaveLength(1);

  for (let again = 0; again < 10; again++) {
    const { secret, stars } = await solveIn(1, tablet, await play(tablet, "Amy"));
    expect(stars.earned).toBe(secret in earned ? null : 3);
  }
  const { words, pupils } = await grid();
  // Only the word that was missed has gained.
  expect(pupils[0].stars).toEqual(words.map((word) => earned[word] ?? 3));
  expect(await progress()).toMatchObject({ done: 10, stars: 20 });
  expect(await (await teacher.fetch(`/api/lists/results?classId=${classId}`)).text()).toMatch(
    /,Stars\r?\nAmy,.*,20\r?\n/,
  );
});

test("words that were swapped out are not counted as done", async () => {
  const [teacher, tablet] = [await newTeacher(), new Visitor()];
  const { listId, shareId, play } = await teacher.runClass("knee\nwrist", { bank: true });
  for (let word = 0; word < 2; word++) await solveIn(1, tablet, await play(tablet, "Amy"));
  await teacher.api.list.edit.mutate({ listId, remove: ["knee", "wrist"], add: ["guard", "ghost"] });
  expect((await tablet.api.class.get.query({ shareId })).pupil).toMatchObject({
    done: 0,
    stars: 6,
    results: null,
  });
});

test("the next word of a closed class says that it is closed", async () => {
  const [teacher, tablet] = [await newTeacher(), new Visitor()];
  const { classId, shareId, play } = await teacher.runClass("knee\nwrist", { bank: true });
  const { id } = await solveIn(1, tablet, await play(tablet, "Amy"));
  await teacher.api.class.close.mutate({ classId });
  expect(await refusal(tablet.api.class.start.mutate({ shareId, after: id }))).toMatch(
    /has closed this class/,
  );
});
