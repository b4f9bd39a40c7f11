import { describe, expect, test } from "vitest";
import { PAIR, refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";

const site = useSite();

const WORDS = "knee\nwrist\nisland\nnecessary";
const newTeacher = () => new Visitor().signUp();
const solve = async (device, game) => device.guess(game, await secretOf(game));

/** Each pupil's results by word. */
const resultsIn = ({ pupils, words }) =>
  Object.fromEntries(
    pupils.map(({ name, cells }) => [
      name,
      Object.fromEntries(words.map((word, at) => [word, cells[at]]).filter(([, cell]) => cell)),
    ]),
  );

describe("a roster", () => {
  test.each([
    "Amy\nBen T\nZoë",
    "Name\r\n1. Amy\r\n2. Ben  T\r\n\r\n3) Zoë\r\n",
    "Amy, Ben T; Zoë",
    "First name\tSurname\nAmy\t\nBen\tT\n• Zoe\u0308,",
  ])("is read from %j", async (roster) => {
    const { grid } = await (await newTeacher()).runClass(WORDS, { roster });
    expect((await grid()).pupils.map(({ name }) => name)).toEqual(["Amy", "Ben T", "Zoë"]);
  });

  test.each([
    ["Amy\nBen, Cy, Di", /“Ben, Cy, Di” could be one name or several/],
    ["Amy\n=1+1", /“=1\+1” cannot be used/],
    ["Amy\nBen\namy", /Two pupils are called “amy”/],
    [`Amy\n${"x".repeat(61)}`, /“x+” cannot be used/],
    [Array.from({ length: 501 }, (_, at) => `P${at}`).join("\n"), /up to 500 pupils/],
  ])("is refused whole, and no class is made: %#", async (roster, reason) => {
    const teacher = await newTeacher();
    expect(await refusal(teacher.runClass(WORDS, { roster }))).toMatch(reason);
    expect(await teacher.api.class.mine.query()).toEqual([]);
  });

  test("keeps only the names of a school's export, however long", async () => {
    const teacher = await newTeacher();
    const long = "María de los Ángeles Fernández de Córdoba y Álvarez de Toled";
    const roster = `UPN,Name,Email,DOB\nX8001,"Smith, Ben",ben@school.test,2017-03-04\nX8002,${long},m@school.test,2017-05-06`;
    const shown = await teacher.fetch("/api/classes/roster", { method: "POST", body: roster });
    expect(await shown.json()).toEqual({ names: ["Ben Smith", long] });
    const { classId, grid, play } = await teacher.runClass(WORDS, { roster });
    expect([(await grid()).pupils.map(({ name }) => name), long.length]).toEqual([["Ben Smith", long], 60]);
    expect((await play(new Visitor(), long)).alias).toBe("María");
    const kept = [
      await db().pupil.findMany({ where: { classId } }),
      await db().receipt.findMany(),
      site.logged,
    ];
    expect(JSON.stringify(kept)).not.toMatch(/X800|school\.test|2017-0/);
  });

  test("shows no name that was typed, until the teacher adds it", async () => {
    const teacher = await newTeacher();
    const { classId, play, grid } = await teacher.runClass(WORDS, { roster: "Amy" });
    await play(new Visitor(), "Ben");
    const names = async () =>
      (await new Visitor().api.class.get.query({ shareId: classId })).roster.map(({ name }) => name);
    expect(await names()).toEqual(["Amy"]);
    expect(await teacher.api.class.addPupils.mutate({ classId, roster: "ben\nCy" })).toEqual({
      added: 1,
      already: ["Ben"],
    });
    expect(await names()).toEqual(["Amy", "Ben", "Cy"]);
    expect((await grid()).pupils[1].cells).toContain("playing");
    await play(new Visitor(), "DUPONT Marie");
    expect(await teacher.api.class.addPupils.mutate({ classId, roster: "DUPONT Marie" })).toMatchObject({
      added: 0,
    });
  });
});

describe("a shared device", () => {
  test("is handed over clean, and the pupil carries on at another", async () => {
    const [tablet, laptop] = [new Visitor(), new Visitor()];
    const { classId: shareId, play } = await (await newTeacher()).runClass(WORDS, { bank: true });
    const done = await solve(tablet, await play(tablet, "Amy"));
    const open = await tablet.api.class.start.mutate({ shareId, after: done.id, handOver: true });
    await tablet.guess(open, done.secret);
    await tablet.api.game.mark.mutate({ gameId: open.id, marks: { q: "out" } });
    expect((await tablet.api.class.get.query({ shareId })).pupil).toMatchObject({ name: "Amy", done: 1 });

    await tablet.api.class.leave.mutate({ shareId });
    expect(await tablet.api.class.get.query({ shareId })).toMatchObject({ pupil: null });
    expect(await tablet.api.game.inProgress.query()).toEqual([]);
    expect((await tablet.api.history.list.query()).games).toEqual([]);
    for (const { id } of [done, open])
      expect(await refusal(tablet.api.game.get.query({ gameId: id }))).toMatch(/^NOT_FOUND/);
    expect(await refusal(tablet.api.class.start.mutate({ shareId, after: done.id }))).toMatch(
      /no longer on this device/,
    );
    expect(await play(tablet, "Ben")).toMatchObject({ alias: "Ben", turns: [], marks: {} });
    expect(await play(laptop, "amy")).toMatchObject({
      id: open.id,
      alias: "Amy",
      turns: [{ word: done.secret }],
      marks: { q: "out" },
    });
  });

  test("gives a pupil one open game, however many devices ask at once", async () => {
    const { play, grid } = await (await newTeacher()).runClass(WORDS);
    const games = await Promise.all(Array.from({ length: 6 }, () => play(new Visitor(), "Amy")));
    expect(new Set(games.map(({ id }) => id)).size).toBe(1);
    expect(resultsIn(await grid())).toEqual({ Amy: { [await secretOf(games[0])]: "playing" } });
  });

  test("that is the teacher's own does not show the word of its open game", async () => {
    const teacher = await newTeacher();
    const { classId, play, grid, idOf } = await teacher.runClass(WORDS, { bank: true });
    const game = await play(teacher, "Amy");
    const { pupils, week } = await grid();
    expect(pupils).toMatchObject([{ playsHere: true, cells: [null, null, null, null] }]);
    const cell = { classId, weekId: week.id, pupilId: await idOf("Amy"), word: await secretOf(game) };
    expect(await teacher.api.class.cell.query(cell)).toEqual([]);
  });
});

describe("the teacher", () => {
  test("renames, merges and removes pupils, and moves a game", async () => {
    const [teacher, tablet] = [await newTeacher(), new Visitor()];
    const { classId, play, grid, idOf } = await teacher.runClass("knee", { roster: "Amy\nBen" });
    const { class: api } = teacher.api;
    await solve(tablet, await play(tablet, "Amie"));
    const mistaken = await play(tablet, "Ben");
    expect(
      await refusal(api.renamePupil.mutate({ classId, pupilId: await idOf("Amie"), name: "amy" })),
    ).toMatch(/merge them/);
    await api.mergePupils.mutate({ classId, pupilId: await idOf("Amie"), intoId: await idOf("Amy") });
    await api.addPupils.mutate({ classId, roster: "Cy" });
    await api.moveGame.mutate({ classId, gameId: mistaken.id, pupilId: await idOf("Cy") });
    await api.renamePupil.mutate({ classId, pupilId: await idOf("Cy"), name: "Cyrus" });
    expect(resultsIn(await grid())).toEqual({
      Amy: { knee: 1 },
      Ben: {},
      Cyrus: { knee: "playing" },
    });
    expect((await tablet.guess(mistaken, "pail")).alias).toBe("Cyrus");

    await api.removePupil.mutate({ classId, pupilId: await idOf("Cyrus") });
    expect(Object.keys(resultsIn(await grid()))).toEqual(["Amy", "Ben"]);
    expect(await db().game.count({ where: { id: mistaken.id } })).toBe(0);
  });

  test("cannot reach another class's pupil or game through their own", async () => {
    const [teacher, other] = [await newTeacher(), await newTeacher()];
    const [own, theirs] = [await teacher.runClass(WORDS, { roster: "Amy" }), await other.runClass(WORDS)];
    const game = await theirs.play(new Visitor(), "Zed");
    const [classId, pupilId, zed] = [own.classId, await own.idOf("Amy"), await theirs.idOf("Zed")];
    const { class: api } = teacher.api;
    const weekId = (await theirs.grid()).week.id;
    for (const call of [
      () => api.moveGame.mutate({ classId, pupilId, gameId: game.id }),
      () => api.mergePupils.mutate({ classId, pupilId: zed, intoId: pupilId }),
      () => api.removePupil.mutate({ classId, pupilId: zed }),
      () => api.setList.mutate({ classId, listId: theirs.listId }),
      () => api.deleteWeek.mutate({ classId, weekId }),
      () => own.grid(weekId),
    ])
      expect(await refusal(call())).toMatch(/^NOT_FOUND/);
    expect(await api.cell.query({ classId, weekId, pupilId: zed, word: await secretOf(game) })).toEqual([]);
  });

  test("gets a right grid when a merge meets moves on their way", async () => {
    const teacher = await newTeacher();
    const { classId, play, grid, idOf } = await teacher.runClass("knee", { roster: "Amy" });
    for (let round = 0; round < 5; round++) {
      const tablet = new Visitor();
      const game = await play(tablet, "Amie");
      const merge = { classId, pupilId: await idOf("Amie"), intoId: await idOf("Amy") };
      await Promise.all([tablet.guess(game, "pail", "knee"), teacher.api.class.mergePupils.mutate(merge)]);
      expect(resultsIn(await grid())).toEqual({ Amy: { knee: 2 } });
    }
  });

  test("sets next week's list with the same code and roster, and can delete the earlier results", async () => {
    const [teacher, tablet] = [await newTeacher(), new Visitor()];
    const { classId, listId, code, play, grid } = await teacher.runClass("knee", { roster: "Amy\nBen" });
    await solve(tablet, await play(tablet, "Amy"));
    await play(tablet, "Ben");
    const first = (await grid()).week.id;
    await teacher.api.list.delete.mutate({ listId });
    expect(await refusal(play(tablet, "Ben"))).toMatch(/Ask your teacher for the next one/);

    const next = await teacher.upload("thumb", { name: "Week 4" });
    await teacher.api.class.setList.mutate({ classId, listId: next.listId });
    expect(await secretOf(await play(tablet, "Ben"))).toBe("thumb");
    const now = await grid();
    expect(now).toMatchObject({ code, weeks: [{ listName: "Week 4" }, { listName: "Week 3" }] });
    expect(resultsIn(now)).toEqual({ Amy: {}, Ben: { thumb: "playing" } });
    expect(resultsIn(await grid(first))).toEqual({
      Amy: { knee: 1 },
      Ben: { knee: "unfinished" },
    });

    expect(await refusal(teacher.api.class.deleteWeek.mutate({ classId, weekId: now.week.id }))).toMatch(
      /Only an earlier/,
    );
    await teacher.api.class.deleteWeek.mutate({ classId, weekId: first });
    expect(await grid()).toEqual({ ...now, weeks: [now.week] });
  });

  test("closes a class and keeps its results, or deletes it and every name in it", async () => {
    const [teacher, member] = [await newTeacher(), await new Visitor().signUp()];
    const { classId, code, play, grid } = await teacher.runClass("knee");
    await solve(member, await play(member, "Quentin"));
    await teacher.api.class.close.mutate({ classId });
    expect(await refusal(play(member, "Quentin"))).toMatch(/has closed this class/);
    expect(await refusal(member.api.race.find.query({ code }))).toMatch(/^NOT_FOUND/);
    expect(resultsIn(await grid())).toEqual({ Quentin: { knee: 1 } });
    await teacher.api.class.delete.mutate({ classId });
    expect(await db().seat.count({ where: { name: "Quentin" } })).toBe(0);
    expect((await member.api.history.list.query()).games).toMatchObject([{ kind: "casual", secret: "knee" }]);
  });

  test("sees what needs teaching, and the spreadsheet holds the same", async () => {
    const [teacher, tablet] = [await newTeacher(), new Visitor()];
    const { classId, play, grid } = await teacher.runClass("island\nnecessary", {
      bank: true,
      roster: "Cy",
    });
    for (const [name, slips] of [
      ["Amy", ["neccesary", "neccesary", "nesessary"]],
      ["Ben", ["neccesary"]],
    ]) {
      for (let games = 0; games < 2; games++) {
        const game = await play(tablet, name);
        if ((await secretOf(game)) === "island") await tablet.guess(game, "island");
        else {
          for (const slip of slips) await refusal(tablet.guess(game, slip));
          await (name === "Amy"
            ? tablet.guess(game, "island", "necessary")
            : tablet.api.game.resign.mutate({ gameId: game.id }));
        }
      }
    }
    const misspellings = [
      { typed: "neccesary", pupils: 2 },
      { typed: "nesessary", pupils: 1 },
    ];
    expect((await grid()).toTeach).toEqual([{ word: "necessary", missed: 1, misspelt: 2, misspellings }]);
    const csv = await (await teacher.fetch(`/api/lists/results?classId=${classId}`)).text();
    expect(csv.trim().split("\r\n")).toEqual([
      "Pupil,island,necessary,Stars",
      "Amy,solved in 1,solved in 2,6",
      "Ben,solved in 1,missed,3",
      "Cy,,,0",
      "",
      "Needs teaching,Missed by,Misspelt by,Commonest misspellings",
      'necessary,1,2,"neccesary (2), nesessary (1)"',
    ]);
  });

  test("still counts a miss once the pupil has solved that word", async () => {
    const tablet = new Visitor();
    const { play, grid } = await (await newTeacher()).runClass("knee");
    for (let misses = 0; misses < 2; misses++)
      await tablet.api.game.resign.mutate({ gameId: (await play(tablet, "Amy")).id });
    await solve(tablet, await play(tablet, "Amy"));
    expect(await grid()).toMatchObject({ pupils: [{ cells: [1] }], toTeach: [{ word: "knee", missed: 1 }] });
  });

  test("starts a race, which pupils join under their class names from any device", async () => {
    const [teacher, tablet, laptop] = [await newTeacher(), new Visitor(), new Visitor()];
    const { classId: shareId, idOf } = await teacher.runClass(WORDS, { bank: true, roster: "Amy" });
    const who = { shareId, pupilId: await idOf("Amy"), pictures: PAIR };
    expect(await refusal(tablet.api.class.joinRace.mutate(who))).toMatch(/This race is over/);
    const { id: raceId } = await teacher.api.class.race.mutate({ classId: shareId });
    expect((await tablet.api.class.get.query({ shareId })).raceId).toBe(raceId);
    await tablet.api.class.joinRace.mutate(who);
    await teacher.api.race.start.mutate({ raceId });

    await laptop.api.class.joinRace.mutate(who);
    expect(await refusal(tablet.api.race.get.query({ raceId }))).toMatch(/^NOT_FOUND/);
    const game = await laptop.api.game.get.query({
      gameId: (await laptop.api.race.get.query({ raceId })).gameId,
    });
    expect(game).toMatchObject({ alias: "Amy", classId: shareId, bank: { words: WORDS.split("\n").sort() } });
    await solve(laptop, game);
    expect((await teacher.api.race.get.query({ raceId })).players).toMatchObject([
      { name: "Amy", solved: 1 },
    ]);
  });
});
