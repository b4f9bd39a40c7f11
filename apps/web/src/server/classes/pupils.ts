// The teacher's changes to pupils: adding, renaming, merging and removing them.
import type { Prisma, Pupil, Transaction } from "@jotto/database";
import { nameKeyOf } from "@jotto/database/accounts";
import type { Name } from "@/server/accounts/names";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { leaveSeats } from "@/server/matches/seats";
import { newId } from "@/server/platform/ids";
import { placeAt } from "./devices";
import { MOST_PUPILS, requirePupilName, requireRoster } from "./roster";
import { changeClass, gamesOfPupils, requireOwnClass, detachAccountGames, type StoredClass } from "./store";

type Pupils = Pick<StoredClass, "id" | "pupils">;

export const pupilNamed = (pupils: Pupil[], nameKey: string): Pupil | undefined =>
  pupils.find(({ name }) => name !== null && nameKeyOf(name) === nameKey);

export function requirePupil(pupils: Pupil[], id: string): Pupil {
  const pupil = pupils.find((one) => one.id === id);
  if (!pupil) throw new Problem("no-such-pupil");
  return pupil;
}

export function addPupils(tx: Transaction, { id: classId, pupils }: Pupils, names: Name[], onRoster = false) {
  if (names.length > 0 && pupils.length + names.length > MOST_PUPILS)
    throw new Problem("class-full", { most: MOST_PUPILS });
  return tx.pupil.createManyAndReturn({
    data: names.map(({ name }) => ({ id: newId(), classId, name, onRoster })),
  });
}

/** A pupil who has already typed one of these names keeps their games. Such names are told of, since one may be a second child's. */
export async function enrol(tx: Transaction, found: Pupils, roster: Name[]) {
  const names = roster.map((name) => ({
    ...name,
    known: pupilNamed(found.pupils, name.nameKey),
  }));
  const newNames = names.filter(({ known }) => !known);
  await addPupils(tx, found, newNames, true);
  await tx.pupil.updateMany({
    where: { id: { in: names.flatMap(({ known }) => known?.id ?? []) } },
    data: { onRoster: true },
  });
  const already = names.flatMap(({ known }) => known?.name ?? []);
  return { added: names.length - already.length, already };
}

export async function addToRoster(teacher: Viewer, classId: string, roster: string) {
  const { pupils } = await requireOwnClass(teacher, classId);
  // The roster reader may reorder the parts of a name, which would duplicate a pupil who has typed it.
  const isTyped = pupils.some(({ name }) => name === roster);
  const names = isTyped ? [requirePupilName(roster)] : await requireRoster(roster);
  return changeClass(teacher, classId, (tx, found) => enrol(tx, found, names));
}

export const renamePupil = (teacher: Viewer, classId: string, pupilId: string, text: string) =>
  changeClass(teacher, classId, async (tx, { pupils }) => {
    const { id } = requirePupil(pupils, pupilId);
    const { name, nameKey } = requirePupilName(text);
    const others = pupils.filter((pupil) => pupil.id !== id);
    if (pupilNamed(others, nameKey)) throw new Problem("pupil-name-taken", { name });
    await tx.pupil.update({ where: { id }, data: { name } });
  });

/** The revision grows, so that a move on its way is shown under the new name. */
const moveGames = (tx: Transaction, where: Prisma.GameWhereInput, { id: pupilId }: Pupil) =>
  tx.game.updateMany({ where, data: { pupilId, revision: { increment: 1 } } });

export const mergePupils = (teacher: Viewer, classId: string, pupilId: string, intoId: string) =>
  changeClass(teacher, classId, async (tx, { pupils }) => {
    const from = requirePupil(pupils, pupilId);
    const into = requirePupil(pupils, intoId);
    if (from === into) throw new Problem("merge-with-self");
    await moveGames(tx, { pupilId }, into);
    // One child has one seat in a race, so the second is struck out.
    const doubles = { pupilId, match: { seats: { some: { pupilId: intoId, counts: true } } } };
    for (const seat of await tx.seat.findMany({ where: doubles, select: { id: true } }))
      await leaveSeats(tx, seat);
    await tx.seat.updateMany({ where: doubles, data: { counts: false } });
    await tx.seat.updateMany({ where: { pupilId }, data: { pupilId: intoId } });
    await tx.pupil.delete({ where: { id: pupilId } });
    const { pictures, firstDeviceId } = into.firstDeviceId || into.pictures.length > 0 ? into : from;
    const onRoster = from.onRoster || into.onRoster;
    const merged = await tx.pupil.update({
      where: { id: intoId },
      data: { onRoster, pictures, firstDeviceId },
    });
    const deviceId = from.deviceId ?? into.deviceId;
    if (deviceId) await placeAt(tx, merged, deviceId);
  });

export const removePupil = (teacher: Viewer, classId: string, pupilId: string) =>
  changeClass(teacher, classId, async (tx, { pupils }) => {
    const { id } = requirePupil(pupils, pupilId);
    await leaveSeats(tx, { pupilId: id });
    // Kept, a game of the round in play would show its word while classmates still hunt it.
    const inPlay = await tx.match.findMany({ where: { classId, status: "playing" } });
    for (const { id: matchId, round } of inPlay)
      await tx.game.deleteMany({ where: { seat: { matchId, pupilId: id }, round } });
    await detachAccountGames(tx, teacher.id, gamesOfPupils({ id }));
    await tx.pupil.delete({ where: { id } });
  });

export const moveGame = (teacher: Viewer, classId: string, gameId: string, pupilId: string) =>
  changeClass(teacher, classId, async (tx, { pupils }) => {
    const game = await tx.game.findUnique({ where: { id: gameId, pupil: { classId } } });
    if (!game) throw new Problem("no-such-game");
    const to = requirePupil(pupils, pupilId);
    await moveGames(tx, { id: gameId }, to);
    // Whoever is playing it now is that pupil.
    if (game.status === "playing" && game.playerId) await placeAt(tx, to, game.playerId);
  });
