// The odd rows that earlier releases could store. Their ordinary ones are in the web app's stored-data tests.
import { afterAll, beforeAll, expect, test } from "vitest";
import { migrations } from "../generated/migrations";
import { startEmptyPGlite } from "../testing/empty-pglite";
import { migrate } from "./migrate";

const OLD_ROWS = `
  INSERT INTO "Player" (id) VALUES ('teacher'), ('tablet'), ('laptop'), ('bare'), ('slashed'), ('only');
  INSERT INTO "DictionaryVersion" (id, content) VALUES ('list', repeat('é', 1200000)), (repeat('f', 64), '{}');
  INSERT INTO "Match" (id, kind, status, "hostId", name, link, code, "classId", "createdAt", "movedAt") VALUES
    ('oaks', 'class', 'playing', 'teacher', 'Oaks', 'oaks', 'CODE', NULL, '2026-09-01', '2026-09-01'),
    ('race', 'race', 'finished', 'teacher', NULL, NULL, NULL, 'oaks', '2026-09-09', '2026-09-09');
  INSERT INTO "Week" VALUES ('one', 'oaks', 1, NULL, 'One', '2026-09-01'), ('two', 'oaks', 2, NULL, 'Two', '2026-09-08');
  INSERT INTO "Seat" (id, "matchId", name, "deviceId", "playerId", position) VALUES
    ('a', 'oaks', 'Sam O’Neil', NULL, NULL, NULL), ('b', 'oaks', 'sam o''neil', 'tablet', NULL, NULL),
    ('c', 'oaks', NULL, NULL, NULL, NULL), ('d', 'oaks', NULL, NULL, NULL, NULL),
    ('racer', 'race', 'Sam O’Neil', NULL, 'tablet', 0), ('renamed', 'race', 'Amy Smith', NULL, 'laptop', 1);
  INSERT INTO "Game" (id, "seatId", "weekId", status, kind, "dictionaryId", state, mode, "startedAt", "movedAt")
  SELECT *, 'class', 'list', '{}', 'player-guesses', now(), now() FROM (VALUES
    ('1', 'a', 'one', 'playing'), ('2', 'b', 'two', 'playing'), ('3', 'c', 'one', 'solved'), ('4', 'd', 'one', 'solved')
  ) game;
  INSERT INTO "Identity" VALUES
    ('https://id.test', 'twice', 'bare'), ('https://id.test/', 'twice', 'slashed'), ('https://id.test/', 'once', 'only');
  INSERT INTO "Session" (id, "playerId", "expiresAt") VALUES ('in use', 'slashed', now());`;

let database;
const rowsOf = async (sql) => (await database.query(sql)).rows.map(Object.values);

beforeAll(async () => {
  database = await startEmptyPGlite();
  await migrate(
    database,
    migrations.slice(
      0,
      migrations.findIndex(({ name }) => name.endsWith("classes_apart")),
    ),
  );
  await database.exec(OLD_ROWS);
  await migrate(database, migrations);
});
afterAll(() => database.close());

test("two spellings of a name become one pupil at their device, and nameless pupils stay apart", async () => {
  expect(await rowsOf(`SELECT id, name, "deviceId", "firstDeviceId" FROM "Pupil" ORDER BY id`)).toEqual([
    ["a", "Sam O’Neil", "tablet", "tablet"],
    ["c", null, null, null],
    ["d", null, null, null],
  ]);
});

test("every game keeps its pupil and its week, and one left open in a past week is late", async () => {
  expect(await rowsOf(`SELECT "pupilId", "assignmentId", late FROM "Game" ORDER BY id`)).toEqual([
    ["a", "one", true],
    ["a", "two", false],
    ["c", "one", false],
    ["d", "one", false],
  ]);
});

test("a seat in a class's race is its pupil's, and one that matches nobody keeps a first name", async () => {
  expect(await rowsOf(`SELECT holder, "pupilId", name, "playerId" FROM "Seat" ORDER BY position`)).toEqual([
    ["pupil", "a", null, "tablet"],
    ["player", null, "Amy", "laptop"],
  ]);
});

test("an issuer has one spelling, which leads to the account that is in use", async () => {
  expect(
    await rowsOf(`SELECT "playerId" FROM "Identity" WHERE issuer = 'https://id.test' ORDER BY 1`),
  ).toEqual([["only"], ["slashed"]]);
});

test("a dictionary is whole in its pieces, and knows whether it is built in", async () => {
  expect(
    await rowsOf(`SELECT "builtIn", string_agg(text, '' ORDER BY position) IN ('{}', repeat('é', 1200000))
      FROM "DictionaryVersion" JOIN "DictionaryPiece" ON "versionId" = id GROUP BY id ORDER BY length(id)`),
  ).toEqual([
    [false, true],
    [true, true],
  ]);
});
