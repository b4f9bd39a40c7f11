// Nothing that happens later may rewrite a class's results.
import { describe, expect, test } from "vitest";
import { PAIR, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { DAY } from "@/server/platform/time";

const site = useSite();

const solve = async (device, game, ...misses) => device.guess(game, ...misses, await secretOf(game));

async function oneWordClass() {
  const [teacher, tablet] = [await new Visitor().signUp(), new Visitor()];
  const { classId, grid, play, ...rest } = await teacher.runClass("thumb", { roster: "Amy\nBen" });
  const other = (await teacher.upload("wrist", { name: "Other" })).listId;
  return {
    ...{ teacher, tablet, classId, grid, other, ...rest },
    play: (device = tablet, name = "Amy") => play(device, name),
    setList: (listId) => teacher.api.class.setList.mutate({ classId, listId }),
    cell: async (weekId) => (await grid(weekId)).pupils[0].cells[0],
    csv: async () => (await teacher.fetch(`/api/lists/results?classId=${classId}`)).text(),
  };
}

describe("a grid", () => {
  test("is unchanged by practice, whether that is open, missed, better or left behind", async () => {
    const { tablet, play, grid, csv, cell, setList, other } = await oneWordClass();
    await solve(tablet, await play(), "pails");
    const results = async () => [await grid(), await csv()];
    const decided = await results();
    const practice = await play();
    expect(await results()).toEqual(decided);
    await tablet.api.game.resign.mutate({ gameId: practice.id });
    await solve(tablet, await play());
    await play();
    expect(await results()).toEqual(decided);
    await setList(other);
    expect(await cell(decided[0].week.id)).toBe(2);
  });

  test("keeps a miss while the word is tried again, until it is solved", async () => {
    const { tablet, play, cell } = await oneWordClass();
    await tablet.api.game.resign.mutate({ gameId: (await play()).id });
    const again = await play();
    expect(await cell()).toBe("missed");
    await solve(tablet, again);
    expect(await cell()).toBe(1);
  });

  test("stays one when the wrong list is set and then the right one", async () => {
    const { tablet, play, grid, cell, setList, listId, other } = await oneWordClass();
    const [game, { week }] = [await play(), await grid()];
    await setList(other);
    await setList(listId);
    expect((await grid()).weeks).toEqual([week]);
    expect((await play()).id).toBe(game.id);
    await solve(tablet, game);
    expect(await cell()).toBe(1);
  });

  test("is a new one when a list comes round again weeks later", async () => {
    const { tablet, play, grid, cell, setList, listId, other } = await oneWordClass();
    await solve(tablet, await play());
    const { week } = await grid();
    await setList(other);
    site.time = Date.now() + 14 * DAY;
    await setList(listId);
    expect([await cell(), await cell(week.id)]).toEqual([null, 1]);
  });

  test.each(["a past week", "a closed class"])(
    "of %s is unchanged by a game that was left open",
    async (what) => {
      const { teacher, tablet, classId, play, grid, cell, setList, other } = await oneWordClass();
      const [game, { week }] = [await play(), await grid()];
      await (what === "a past week" ? setList(other) : teacher.api.class.close.mutate({ classId }));
      const decided = await grid(week.id);
      await tablet.guess(game, "thunb").catch(() => undefined);
      expect((await solve(tablet, game)).status).toBe("solved");
      expect([await grid(week.id), await cell(week.id)]).toEqual([decided, "unfinished"]);
    },
  );
});

describe("a class's race", () => {
  async function afterARound() {
    const { teacher, tablet, classId, idOf } = await oneWordClass();
    const { id: raceId } = await teacher.api.class.race.mutate({ classId });
    const join = (device, name) =>
      device.api.class.joinRace.mutate({ shareId: classId, name, pictures: PAIR });
    const laptop = new Visitor();
    await join(tablet, "Amy");
    await join(laptop, "Ben");
    await teacher.api.race.start.mutate({ raceId });
    for (const [device, ...misses] of [[tablet], [laptop, "pails"]]) {
      const { gameId } = await device.api.race.get.query({ raceId });
      await solve(device, { id: gameId, turns: [] }, ...misses);
    }
    const ranks = async () =>
      (await teacher.api.race.get.query({ raceId })).players.map(
        ({ rank, name, solved }) => `${rank} ${name} ${solved}`,
      );
    return { teacher, tablet, classId, raceId, idOf, join, ranks };
  }

  test("keeps a pupil's scores through “Not you?”, and gives them to nobody else", async () => {
    const { tablet, classId, raceId, join, ranks } = await afterARound();
    await tablet.api.class.leave.mutate({ shareId: classId });
    await join(tablet, "Cy");
    expect(await ranks()).toEqual(["1 Amy 1", "2 Ben 1", "3 Cy 0"]);
    const phone = new Visitor();
    await join(phone, "Amy");
    expect((await phone.api.race.get.query({ raceId })).players[0]).toMatchObject({ you: true, solved: 1 });
  });

  test("follows a pupil who is renamed or merged", async () => {
    const { teacher, tablet, classId, idOf, join, ranks } = await afterARound();
    const pupilId = await idOf("Amy");
    await teacher.api.class.renamePupil.mutate({ classId, pupilId, name: "Amie" });
    await join(tablet, "Amie");
    expect(await ranks()).toEqual(["1 Amie 1", "2 Ben 1"]);
    await teacher.api.class.addPupils.mutate({ classId, roster: "Amelia" });
    await teacher.api.class.mergePupils.mutate({ classId, pupilId, intoId: await idOf("Amelia") });
    expect(await ranks()).toEqual(["1 Amelia 1", "2 Ben 1"]);
  });

  test("shows a removed pupil the words of past rounds, and not of the one in play", async () => {
    const { teacher, tablet, classId, raceId, idOf } = await afterARound();
    await tablet.signUp();
    await tablet.api.class.joinRace.mutate({ shareId: classId, name: "Amy", pictures: PAIR });
    await teacher.api.race.start.mutate({ raceId });
    await tablet.api.game.resign.mutate({ gameId: (await tablet.api.race.get.query({ raceId })).gameId });
    await teacher.api.class.removePupil.mutate({ classId, pupilId: await idOf("Amy") });
    expect((await tablet.api.history.list.query({})).games).toMatchObject([{ status: "solved" }]);
  });

  test("is the same room however often the teacher starts one", async () => {
    const { teacher, classId, raceId, ranks } = await afterARound();
    const rooms = await Promise.all([1, 2].map(() => teacher.api.class.race.mutate({ classId })));
    expect(rooms.map(({ id }) => id)).toEqual([raceId, raceId]);
    expect(await ranks()).toEqual(["1 Amy 1", "2 Ben 1"]);
  });
});
