// Which browser each pupil is at. A browser is at one pupil of a class, and a pupil at one browser.
import type { Prisma, Pupil, Transaction } from "@jotto/database";
import type { Viewer } from "@/server/accounts/sessions";
import { leaveSeats } from "@/server/matches/seats";
import { announceChange } from "@/server/platform/events";
import { gamesOfPupils } from "./store";

/** Increments the revision, so that a move in flight from the previous device is checked again. */
export async function giveGamesTo(tx: Transaction, games: Prisma.GameWhereInput, playerId: string | null) {
  const elsewhere = playerId ? { OR: [{ playerId: null }, { playerId: { not: playerId } }] } : {};
  await tx.game.updateMany({
    where: { AND: [games, elsewhere] },
    data: { playerId, revision: { increment: 1 } },
  });
}

/** Their seats in races go with them, and so do the games that are open there. */
async function movePupils(
  tx: Transaction,
  pupils: Prisma.PupilWhereInput,
  deviceId: string | null,
): Promise<void> {
  const moved = await tx.pupil.updateManyAndReturn({
    where: pupils,
    data: { deviceId },
    select: { id: true },
  });
  if (moved.length === 0) return;
  const seats = { pupilId: { in: moved.map(({ id }) => id) }, counts: true };
  const { count } = await tx.seat.updateMany({ where: seats, data: { playerId: deviceId } });
  if (count > 0) await giveGamesTo(tx, { seat: seats, status: "playing" }, deviceId);
}

/** Puts a pupil of a locked class at a device. */
export async function placeAt(tx: Transaction, pupil: Pupil, deviceId: string): Promise<void> {
  const { id, classId } = pupil;
  await movePupils(tx, { classId, deviceId, id: { not: id } }, null);
  // This browser may also be in a race of the class's by its code, under a name of its own.
  const own = { playerId: deviceId, match: { classId }, OR: [{ pupilId: null }, { pupilId: { not: id } }] };
  for (const seat of await tx.seat.findMany({ where: own, select: { id: true } })) await leaveSeats(tx, seat);
  await movePupils(tx, { id }, deviceId);
  if (!pupil.firstDeviceId) await tx.pupil.updateMany({ where: { id }, data: { firstDeviceId: deviceId } });
  await announceChange(tx, [pupil.deviceId]);
}

/** Their open games wait for them. */
export async function takeOffDevice(tx: Transaction, { id }: Pupil): Promise<void> {
  await movePupils(tx, { id }, null);
  await giveGamesTo(tx, { pupilId: id, status: "playing" }, null);
}

/**
 * Takes a class's pupils off a device, but for the one who `stays`. A guest is only a browser, so their finished games
 * go too, and the next pupil finds none in the history.
 */
export async function clearDevice(
  tx: Transaction,
  player: Viewer,
  classId: string,
  stays?: Pupil,
): Promise<void> {
  const others = { classId, id: { not: stays?.id } };
  await movePupils(tx, { ...others, deviceId: player.id }, null);
  const status = player.name === null ? undefined : "playing";
  await giveGamesTo(tx, { playerId: player.id, status, ...gamesOfPupils(others) }, null);
}

/** For a guest who signs in. Where the account's own browser is at a pupil of the same class, that pupil stays. */
export async function handOverPupils(tx: Transaction, guestId: string, accountId: string): Promise<void> {
  await movePupils(tx, { deviceId: guestId, class: { pupils: { some: { deviceId: accountId } } } }, null);
  await tx.pupil.updateMany({ where: { deviceId: guestId }, data: { deviceId: accountId } });
  await tx.pupil.updateMany({ where: { firstDeviceId: guestId }, data: { firstDeviceId: accountId } });
}

/** For a player who is about to be deleted. A pupil's name stays if the teacher gave it, or it is played elsewhere too. */
export async function forgetDevice(tx: Transaction, { id: playerId, name }: Viewer): Promise<void> {
  await movePupils(tx, { deviceId: playerId }, null);
  if (name === null) return;
  const games = { some: { playerId }, none: { OR: [{ playerId: null }, { playerId: { not: playerId } }] } };
  await tx.pupil.updateMany({ where: { onRoster: false, games }, data: { name: null } });
}
