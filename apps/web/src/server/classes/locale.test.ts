import { describe, expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { db } from "@/server/platform/runtime";
import { localeChosenFor } from "@/server/players/locale";

useSite();

const newTeacher = () => new Visitor().signUp();

/** A class with a pupil, and the language chosen for each page at the pupil's device. */
async function lessonIn(locale) {
  const [teacher, tablet] = [await newTeacher(), new Visitor()];
  const oaks = await teacher.runClass("knee wrist", { locale });
  const game = await oaks.play(tablet, "Amy");
  const { player } = await db().game.findUniqueOrThrow({ where: { id: game.id }, include: { player: true } });
  return { ...oaks, teacher, tablet, game, localeAt: (path) => localeChosenFor(player, path) };
}

describe("the teacher", () => {
  test("starts a class in the request's language, unless they choose", async () => {
    const teacher = await newTeacher();
    const { listId } = await teacher.upload("knee wrist", { name: "Week 3" });
    async function localeOfNewClass(choice) {
      const answer = await teacher.fetch("/api/trpc/class.create", {
        method: "POST",
        headers: { "content-type": "application/json", "accept-language": "fr-CA, en;q=0.5" },
        body: JSON.stringify({ name: "Oaks", listId, ...choice }),
      });
      const { result, error } = await answer.json();
      expect(error).toBeUndefined();
      return (await teacher.api.class.grid.query({ classId: result.data.id })).locale;
    }
    expect(await localeOfNewClass({})).toBe("fr");
    expect(await localeOfNewClass({ locale: "de" })).toBe("de");
    expect(await localeOfNewClass({ locale: null })).toBeNull();
  });

  test("changes it with the class's settings, and the results stay", async () => {
    const { teacher, tablet, game, classId, listId, grid, localeAt } = await lessonIn("es");
    await tablet.guess(game, await secretOf(game));
    const before = await grid();
    const set = (choice) => teacher.api.class.setList.mutate({ classId, listId, ...choice });

    await set({ hideBank: true });
    expect((await grid()).locale).toBe("es");
    await set({ locale: "de" });
    expect(await grid()).toEqual({ ...before, locale: "de" });
    expect(await localeAt(`/play/${game.id}`)).toBe("de");
    await set({ locale: null });
    expect((await grid()).locale).toBeNull();
  });

  test("cannot choose a language that Jotto lacks, or another teacher's class's", async () => {
    const { teacher, classId, listId, grid } = await lessonIn("es");
    const { create, setList } = teacher.api.class;
    expect(await refusal(create.mutate({ name: "Elms", listId, locale: "it" }))).toMatch(/^BAD_REQUEST/);
    expect(await refusal(setList.mutate({ classId, listId, locale: "" }))).toMatch(/^BAD_REQUEST/);
    const other = (await newTeacher()).api.class;
    expect(await refusal(other.setList.mutate({ classId, listId, locale: "de" }))).toMatch(/^NOT_FOUND/);
    expect((await grid()).locale).toBe("es");
  });

  test("finds it in the download of their data", async () => {
    const { teacher } = await lessonIn("es");
    const { classes } = await (await teacher.fetch("/api/account/export")).json();
    expect(classes).toMatchObject([{ name: "Oaks", locale: "es" }]);
  });
});

describe("a page", () => {
  test("of the class is in its language for a newcomer, by a renewed link too", async () => {
    const { teacher, classId, localeAt } = await lessonIn("es");
    expect(await localeChosenFor(null, `/class/${classId}`)).toBe("es");
    expect(await localeChosenFor(null, "/")).toBeUndefined();
    const { shareId } = await teacher.api.class.renewLink.mutate({ classId });
    expect(await localeChosenFor(null, `/class/${shareId}`)).toBe("es");
    expect(await localeAt(`/class/${classId}`)).toBe("es");
  });

  test("of the class, its games or its race is in its language, whatever the pupil has chosen", async () => {
    const { teacher, tablet, game, classId, shareId, localeAt } = await lessonIn("es");
    const race = await teacher.api.class.race.mutate({ classId });
    await tablet.api.class.joinRace.mutate({ shareId, after: game.id });
    await tablet.api.account.setLocale.mutate({ locale: "de" });
    for (const path of [`/class/${classId}`, `/play/${game.id}`, `/review/${game.id}`, `/race/${race.id}`])
      expect(await localeAt(path), path).toBe("es");
  });

  test("elsewhere follows the class, until the player chooses", async () => {
    const { tablet, localeAt } = await lessonIn("es");
    const own = await tablet.start();
    const elsewhere = () => Promise.all(["/", "/daily", `/play/${own.id}`].map(localeAt));
    expect(await elsewhere()).toEqual(["es", "es", "es"]);
    await tablet.api.account.setLocale.mutate({ locale: "de" });
    expect(await elsewhere()).toEqual(["de", "de", "de"]);
  });

  test("is left to the device by a class that has no language", async () => {
    const { tablet, game, classId, localeAt } = await lessonIn(null);
    const everywhere = () => Promise.all(["/", `/class/${classId}`, `/play/${game.id}`].map(localeAt));
    expect(await everywhere()).toEqual([undefined, undefined, undefined]);
    await tablet.api.account.setLocale.mutate({ locale: "de" });
    expect(await everywhere()).toEqual(["de", "de", "de"]);
  });

  test("follows the class no more after “Not you?”, but for the class's own", async () => {
    const { tablet, classId, shareId, localeAt } = await lessonIn("es");
    await tablet.api.class.leave.mutate({ shareId });
    expect(await localeAt("/")).toBeUndefined();
    expect(await localeAt(`/class/${classId}`)).toBe("es");
  });

  test("follows a closed class no more, but for its own and its games'", async () => {
    const { teacher, game, classId, localeAt } = await lessonIn("es");
    await teacher.api.class.close.mutate({ classId });
    expect(await localeAt("/")).toBeUndefined();
    expect(await localeAt(`/class/${classId}`)).toBe("es");
    expect(await localeAt(`/play/${game.id}`)).toBe("es");
  });
});
