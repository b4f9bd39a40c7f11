import { PASSWORD } from "@jotto/harness";
import { describe, expect, test } from "vitest";
import { PAIR, refusal, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";
import { shownNames } from "./pupil-names";

useSite();

const newTeacher = () => new Visitor().signUp();
const namesOf = (people) => people.map(({ name }) => name);

test.each([
  ["Amy Smith, Ben Okafor", "Amy, Ben"],
  ["Amy Smith, Amy Jones, Amyas Lee", "Amy S, Amy J, Amyas"],
  ["Amy Smith, amy Smyth, Amy Stone", "Amy Smi, amy Smy, Amy St"],
  ["Amy, Amy Li, Amy Lin", "Amy, Amy Li, Amy Lin"],
  ["Mary Jane Watson, Mary Jane Parker", "Mary Jane W, Mary Jane P"],
  ["Sam O'Neil, Sam O'Brien, Sam Oakes", "Sam O'N, Sam O'B, Sam Oa"],
  ["ராம் குமார், ராம் கோபால்", "ராம் கு, ராம் கோ"],
])("a roster of %s is shown as %s", (whole, shown) => {
  const names = whole.split(", ");
  const shownName = shownNames(names.map((name) => ({ name, onRoster: true })));
  expect(names.map(shownName).join(", ")).toBe(shown);
});

test("typing a name like one on the roster spells out no more of that", () => {
  const shownName = shownNames([
    { name: "Amy Smith", onRoster: true },
    { name: "Amy Smitz", onRoster: false },
  ]);
  expect([shownName("Amy Smith"), shownName("Amy Smitz")]).toEqual(["Amy", "Amy S"]);
});

test("only the teacher is sent a surname, in the class, its games and its race", async () => {
  const [teacher, tablet, laptop] = [await newTeacher(), new Visitor(), new Visitor()];
  const roster = "Amy Smithson\nAmy Jonesborough\nBen Okafor";
  const { classId: shareId, idOf, grid } = await teacher.runClass("knee wrist", { roster });
  const { id: raceId, code } = await teacher.api.class.race.mutate({ classId: shareId });
  const game = await tablet.api.class.start.mutate({
    shareId,
    pupilId: await idOf("Amy Smithson"),
    pictures: PAIR,
  });
  await tablet.api.class.joinRace.mutate({ shareId, after: game.id });
  await laptop.api.class.joinRace.mutate({ shareId, name: "Cy Twombly" });
  await teacher.api.race.start.mutate({ raceId });

  const [joining, race] = [
    await tablet.api.class.get.query({ shareId }),
    await tablet.api.race.get.query({ raceId }),
  ];
  expect([game.alias, joining.pupil.name]).toEqual(["Amy S", "Amy S"]);
  expect(namesOf(joining.roster)).toEqual(["Amy J", "Amy S", "Ben"]);
  expect(namesOf(race.players)).toEqual(["Amy S", "Cy"]);
  const sent = [
    [game, joining, race],
    await tablet.api.race.find.query({ code }),
    await tablet.api.game.get.query({ gameId: race.gameId }),
    await tablet.api.history.list.query(),
    await (await tablet.fetch("/api/history/export?format=json")).text(),
  ];
  expect(JSON.stringify(sent)).not.toMatch(/Smithson|Jonesborough|Okafor|Twombly/);
  expect(namesOf((await teacher.api.race.get.query({ raceId })).players)).toEqual([
    "Amy Smithson",
    "Cy Twombly",
  ]);

  expect((await laptop.api.class.start.mutate({ shareId, name: "amy s", pictures: PAIR })).id).toBe(game.id);
  expect((await grid()).pupils).toHaveLength(4);
  await teacher.api.class.close.mutate({ classId: shareId });
  expect(await laptop.api.race.get.query({ raceId })).toMatchObject({
    status: "finished",
    players: [{ name: "Amy S" }, { name: "Cy" }],
  });
  expect(await refusal(teacher.api.race.again.mutate({ raceId }))).toMatch(/class is closed/);
});

describe("a new code and link", () => {
  async function renewed() {
    const [teacher, tablet] = [await newTeacher(), new Visitor()];
    const old = await teacher.runClass("knee", { roster: "Amy\nBen" });
    const race = await teacher.api.class.race.mutate({ classId: old.classId });
    const game = await tablet.guess(await old.play(tablet, "Amy"), "knee");
    const fresh = await teacher.api.class.renewLink.mutate({ classId: old.classId });
    return { teacher, tablet, old, race, game, fresh };
  }

  test("shut out the old ones, and keep the results", async () => {
    const { teacher, old, race, fresh } = await renewed();
    const stranger = new Visitor();
    for (const call of [
      () => stranger.api.class.get.query({ shareId: old.classId }),
      () => old.play(stranger, "Ben"),
      () => stranger.api.class.joinRace.mutate({ shareId: old.classId, name: "Ben" }),
      () => stranger.api.race.find.query({ code: old.code }),
      () => stranger.api.race.find.query({ code: race.code }),
    ])
      expect(await refusal(call())).toMatch(/^NOT_FOUND/);

    const { shareId, code } = fresh;
    expect((await stranger.api.race.find.query({ code })).id).toBe(shareId);
    const raceCode = (await teacher.api.race.get.query({ raceId: race.id })).code;
    expect((await stranger.api.race.find.query({ code: raceCode })).classLink).toBe(shareId);
    await stranger.guess(await stranger.api.class.start.mutate({ shareId, name: "Ben" }), "knee");
    expect(await old.grid()).toMatchObject({
      open: true,
      code,
      shareId,
      pupils: [{ cells: [1] }, { cells: [1] }],
    });
  });

  test("let a pupil carry on at their device, which learns neither them nor the roster", async () => {
    const { tablet, old, race, game, fresh } = await renewed();
    const shareId = old.classId;
    const sent = [
      await tablet.api.class.start.mutate({ shareId, after: game.id }),
      await tablet.api.class.joinRace.mutate({ shareId, after: game.id }),
      await tablet.api.race.get.query({ raceId: race.id }),
      await tablet.api.class.get.query({ shareId }),
    ];
    expect(sent).toMatchObject([{ status: "playing" }, { id: race.id }, { code: null }, { roster: [] }]);
    expect(JSON.stringify(sent)).not.toContain(fresh.shareId);
    for (const name of ["Ben", "Cy"]) expect(await refusal(old.play(tablet, name))).toMatch(/withdrawn/);
    await tablet.api.class.leave.mutate({ shareId });
    expect(await refusal(old.play(tablet, "Amy"))).toMatch(/withdrawn/);
  });
});

test("a teacher's classes go with their account, closed ones and their races too", async () => {
  const [teacher, member] = [await newTeacher(), await new Visitor().signUp()];
  for (const closes of [true, false]) {
    const { classId, play } = await teacher.runClass("knee", { roster: "Quentin Blake\nShirley Hughes" });
    await member.guess(await play(member, "Quentin Blake"), "knee");
    await teacher.api.class.race.mutate({ classId });
    await new Visitor().api.class.joinRace.mutate({ shareId: classId, name: "Shirley Hughes" });
    if (closes) await teacher.api.class.close.mutate({ classId });
  }
  await teacher.api.account.delete.mutate({ password: PASSWORD });
  expect(JSON.stringify(await db().seat.findMany())).not.toMatch(/Quentin|Shirley/);
  expect((await member.api.history.list.query()).games).toMatchObject([
    { secret: "knee" },
    { secret: "knee" },
  ]);
});
