import { expect, test } from "vitest";
import { PAIR, useSite, Visitor } from "@/server/api/site.test-support";
import { HOUR } from "@/server/platform/time";

const site = useSite();

const WRONG = ["cat", "sun"];

const reasonOf = (call) =>
  call.then(
    () => "let in",
    (error) => error.data.reason,
  );

async function classWithAmy(pictures) {
  const [teacher, tablet] = [await new Visitor().signUp(), new Visitor()];
  const { classId, shareId, grid, idOf } = await teacher.runClass("knee wrist", { roster: "Amy\nBen" });
  const start = ({ api }, pictures, name = "Amy") =>
    api.class.start.mutate({ shareId, name, pictures, handOver: true });
  return {
    ...{ teacher, tablet, classId, shareId, start },
    game: await start(tablet, pictures),
    tryWith: (pictures, device = new Visitor()) => reasonOf(start(device, pictures)),
    amy: async () => (await grid()).pupils[0],
    reset: async () => teacher.api.class.resetPictures.mutate({ classId, pupilId: await idOf("Amy") }),
  };
}

test("a name, with its open game and its race, is taken again only with its pictures, in either order", async () => {
  const { teacher, tablet, classId, shareId, game, start, tryWith } = await classWithAmy(PAIR);
  expect([await tryWith(), await tryWith(WRONG)]).toEqual(["pictures-needed", "wrong-pictures"]);
  await teacher.api.class.race.mutate({ classId });
  const racing = new Visitor().api.class.joinRace.mutate({ shareId, name: "amy", pictures: WRONG });
  expect(await reasonOf(racing)).toBe("wrong-pictures");
  expect((await start(tablet)).id).toBe(game.id);
  expect((await start(new Visitor(), PAIR.toReversed())).id).toBe(game.id);
});

test("after a handover, even the same device needs them", async () => {
  const { tablet, shareId, game, tryWith } = await classWithAmy(PAIR);
  await tablet.api.class.leave.mutate({ shareId });
  expect(await tryWith(undefined, tablet)).toBe("pictures-needed");
  expect(await reasonOf(tablet.api.class.start.mutate({ shareId, after: game.id }))).toBe("game-left-device");
  expect(await tryWith(PAIR, tablet)).toBe("let in");
});

test("only the teacher is told them", async () => {
  const { tablet, shareId, game, amy } = await classWithAmy(PAIR);
  expect((await amy()).pictures).toEqual(PAIR);
  const seen = await tablet.api.class.get.query({ shareId });
  expect(seen.roster.map(({ hasPictures }) => hasPictures)).toEqual([true, false]);
  expect(JSON.stringify([game, seen])).not.toContain('"boat"');
});

test("five wrong tries lock a name for an hour, however many come at once, and its pupil plays on", async () => {
  const { tablet, tryWith, amy } = await classWithAmy(PAIR);
  const answers = await Promise.all(Array.from({ length: 12 }, () => tryWith(WRONG)));
  expect(answers.filter((reason) => reason === "wrong-pictures")).toHaveLength(5);
  expect([await tryWith(PAIR), (await amy()).lockedOut]).toEqual(["pictures-locked", true]);
  expect(await tryWith(undefined, tablet)).toBe("let in");
  site.time = Date.now() + HOUR;
  expect(await tryWith(PAIR)).toBe("let in");
});

test("a reset takes the name from whoever has it, ends a lock, and keeps the open game", async () => {
  const { tablet, game, start, tryWith, reset } = await classWithAmy(PAIR);
  for (let tries = 0; tries < 5; tries++) await tryWith(WRONG);
  await reset();
  expect(await reasonOf(tablet.api.game.resign.mutate({ gameId: game.id }))).toBe("no-such-game");
  expect((await start(new Visitor(), WRONG)).id).toBe(game.id);
  expect(await tryWith(PAIR, tablet)).toBe("wrong-pictures");
});

test("a name with none works only from the browser that first took it, until it is given some there", async () => {
  const { tablet, shareId, start, tryWith } = await classWithAmy();
  expect([await tryWith(), await tryWith(WRONG)]).toEqual(Array(2).fill("name-on-another-device"));
  await start(tablet, undefined, "Ben");
  await start(tablet);
  for (const pictures of [PAIR, WRONG]) await tablet.api.class.choosePictures.mutate({ shareId, pictures });
  expect([await tryWith(WRONG), await tryWith(PAIR)]).toEqual(["wrong-pictures", "let in"]);
});

test("of two who take a free name at once, one has it", async () => {
  const { start } = await classWithAmy(PAIR);
  const answers = await Promise.all(
    [PAIR, WRONG].map((pictures) => reasonOf(start(new Visitor(), pictures, "Ben"))),
  );
  expect(answers.sort()).toEqual(["let in", "wrong-pictures"]);
});

test.each([[["cat"]], [["cat", "cat"]], [["cat", "lion"]]])("%j are not two pictures", async (pictures) => {
  expect(await (await classWithAmy(PAIR)).tryWith(pictures)).toBe("bad-input");
});
