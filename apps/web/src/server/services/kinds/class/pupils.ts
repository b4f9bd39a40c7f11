// The teacher's say over who is who.
import type { Prisma, Seat, Transaction } from "@jotto/database";
import { nameKeyOf } from "@jotto/database/accounts";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { requireName, type Name } from "../../accounts/names";
import type { Viewer } from "../../accounts/sessions";
import { recordProgress } from "../../games/progress";
import { readRoster } from "./roster";
import { changeClass, spareAccountsGames } from "./store";

const MOST_PUPILS = 500;

export type Pupil = Pick<Seat, "id" | "matchId" | "name" | "onRoster" | "deviceId">;
export type Pupils<One = Pupil> = { id: string; seats: One[] };

export const nameOf = ({ name }: Pupil) => name ?? "(deleted account)";

/** Older links may have a seat for each way that a name was typed. They are always taken in one order. */
export const pupilNamed = ({ seats }: Pupils, nameKey: string): Pupil | undefined =>
  seats
    .filter(({ name }) => name !== null && nameKeyOf(name) === nameKey)
    .sort((a, b) => (a.id < b.id ? -1 : 1))[0];

export function requirePupil<One extends Pupil>({ seats }: Pupils<One>, id: string): One {
  const seat = seats.find((seat) => seat.id === id);
  if (!seat) throw new Problem("NOT_FOUND", "That pupil is no longer in the class.");
  return seat;
}

/** As one JSON value, since every pupil who arrives reads all the others. */
export async function pupilsOf(tx: Transaction, id: string): Promise<Pupils> {
  const [{ seats }] = await tx.$queryRaw<[{ seats: Pupil[] | null }]>`
    SELECT json_agg(pupil) AS seats FROM (SELECT id, "matchId", name, "onRoster", "deviceId" FROM "Seat" WHERE "matchId" = ${id}) pupil`;
  return { id, seats: seats ?? [] };
}

export function addPupils(tx: Transaction, { id: matchId, seats }: Pupils, names: Name[], onRoster: boolean) {
  if (names.length > 0 && seats.length + names.length > MOST_PUPILS)
    throw new Problem("BAD_REQUEST", `A class holds up to ${MOST_PUPILS} pupils.`);
  return tx.seat.createManyAndReturn({
    data: names.map(({ name }) => ({ id: newId(), matchId, name, onRoster })),
  });
}

/** A pupil who has already typed one of these names keeps their games. */
export async function enrol(tx: Transaction, found: Pupils, roster: string): Promise<void> {
  const names = readRoster(roster).map((name) => ({ ...name, seat: pupilNamed(found, name.nameKey) }));
  await addPupils(
    tx,
    found,
    names.filter(({ seat }) => !seat),
    true,
  );
  await tx.seat.updateMany({
    where: { id: { in: names.flatMap(({ seat }) => seat?.id ?? []) } },
    data: { onRoster: true },
  });
}

/** A browser is at one pupil of a class, and a pupil at one browser. */
export async function placeAt(tx: Transaction, { id, matchId }: Pupil, deviceId: string): Promise<void> {
  await tx.seat.updateMany({ where: { matchId, deviceId, id: { not: id } }, data: { deviceId: null } });
  await tx.seat.update({ where: { id }, data: { deviceId } });
}

export const addToRoster = (teacher: Viewer, classId: string, roster: string) =>
  changeClass(teacher, classId, (tx, found) => enrol(tx, found, roster));

export const renamePupil = (teacher: Viewer, classId: string, pupilId: string, text: string) =>
  changeClass(teacher, classId, async (tx, found) => {
    const { id } = requirePupil(found, pupilId);
    const { name, nameKey } = requireName(text);
    if (pupilNamed({ ...found, seats: found.seats.filter((seat) => seat.id !== id) }, nameKey))
      throw new Problem(
        "CONFLICT",
        `Another pupil is called “${name}”. If they are the same child, merge them.`,
      );
    await tx.seat.update({ where: { id }, data: { name } });
  });

/** The revision grows, so that a move on its way is made again under the new name. */
async function giveGames(tx: Transaction, where: Prisma.GameWhereInput, to: Seat): Promise<void> {
  const sources = await tx.game.groupBy({ by: ["weekId", "seatId"], where });
  await tx.game.updateMany({ where, data: { seatId: to.id, revision: { increment: 1 } } });
  for (const { weekId, seatId } of sources)
    if (weekId && seatId) for (const id of [seatId, to.id]) await recordProgress(tx, { weekId, seatId: id });
}

export const mergePupils = (teacher: Viewer, classId: string, pupilId: string, intoId: string) =>
  changeClass(teacher, classId, async (tx, found) => {
    const [from, into] = [requirePupil(found, pupilId), requirePupil(found, intoId)];
    if (from === into) throw new Problem("BAD_REQUEST", "Choose another pupil to merge with.");
    await giveGames(tx, { seatId: from.id }, into);
    await tx.seat.delete({ where: { id: from.id } });
    const data = { onRoster: from.onRoster || into.onRoster, deviceId: from.deviceId ?? into.deviceId };
    await tx.seat.update({ where: { id: into.id }, data });
  });

export const removePupil = (teacher: Viewer, classId: string, pupilId: string) =>
  changeClass(teacher, classId, async (tx, found) => {
    const { id } = requirePupil(found, pupilId);
    await spareAccountsGames(tx, found, { seatId: id });
    await tx.seat.delete({ where: { id } });
  });

export const moveGame = (teacher: Viewer, classId: string, gameId: string, pupilId: string) =>
  changeClass(teacher, classId, async (tx, found) => {
    const game = await tx.game.findUnique({ where: { id: gameId, seat: { matchId: classId } } });
    if (!game) throw new Problem("NOT_FOUND", "There is no such game.");
    const to = requirePupil(found, pupilId);
    await giveGames(tx, { id: gameId }, to);
    // Whoever is playing it now is that pupil.
    if (game.status === "playing" && game.playerId) await placeAt(tx, to, game.playerId);
  });
