import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { db, runtime } from "@/server/platform/runtime";
import { useSite, Visitor } from "./site.test-support";

useSite();

test("every foreign key has an index that begins with it", async () => {
  const keys = await db().$queryRaw`
    SELECT conname::text AS name, EXISTS (
      SELECT FROM pg_index WHERE indrelid = conrelid AND indkey[0] = conkey[1] AND indpred IS NULL
    ) AS indexed FROM pg_constraint WHERE contype = 'f'`;
  expect(keys.length).toBeGreaterThan(10);
  expect(keys.filter(({ indexed }) => !indexed)).toEqual([]);
});

test("the database refuses what the model rules out", async () => {
  const player = await new Visitor().signUp();
  const ranked = await db().game.findUniqueOrThrow({
    where: { id: (await player.start({ ranked: true })).id },
  });
  const { seat } = await db().game.findUniqueOrThrow({
    where: { id: (await player.api.daily.start.mutate()).id },
    include: { seat: true },
  });
  const { classId, listId } = await player.runClass("knee");
  const assignment = await db().assignment.findFirstOrThrow({ where: { listId } });
  const changeSeat = (data) => () => db().seat.update({ where: { id: seat.id }, data });
  const writes = {
    Game_one_open_on_a_board: () => db().game.create({ data: { ...ranked, id: "second" } }),
    Seat_playerId_matchId_key: () =>
      db().seat.create({ data: { id: "second", matchId: seat.matchId, playerId: seat.playerId } }),
    Seat_holder: changeSeat({ holder: "computer" }),
    Seat_counts: changeSeat({ counts: false }),
    Match_kind: () =>
      db().match.update({ where: { id: seat.matchId }, data: { kind: "class", day: null, number: null } }),
    Class_code: () => db().class.update({ where: { id: classId }, data: { code: null } }),
    Assignment_one_current: () =>
      db().assignment.create({ data: { ...assignment, id: "second", number: 2 } }),
    Game_pupil: () => db().game.update({ where: { id: ranked.id }, data: { assignmentId: assignment.id } }),
    Game_seat: () => db().game.update({ where: { id: ranked.id }, data: { seatId: seat.id } }),
    Game_owner: () => db().game.update({ where: { id: ranked.id }, data: { playerId: null } }),
    Match_secret: () => db().match.update({ where: { id: seat.matchId }, data: { secret: null } }),
  };
  for (const [rule, write] of Object.entries(writes))
    expect(await write().catch((error) => error.message + JSON.stringify(error.meta))).toContain(rule);
});

test("a stream that ends leaves no listener on its signal", async () => {
  const closing = new AbortController();
  const stream = runtime().events.changesOf("player", closing.signal);
  await stream.next();
  expect(getEventListeners(closing.signal, "abort")).toHaveLength(1);
  const next = stream.next();
  closing.abort();
  expect([(await next).done, getEventListeners(closing.signal, "abort")]).toEqual([true, []]);
});
