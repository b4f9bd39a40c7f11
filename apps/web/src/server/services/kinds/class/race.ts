// A class's race is an ordinary one, which its pupils join under the names that they have in the class.
import type { Match, Transaction } from "@jotto/database";
import { nameKeyOf } from "@jotto/database/accounts";
import { Problem } from "@/server/platform/problem";
import { db, now } from "@/server/platform/runtime";
import { MINUTE, shifted } from "@/server/platform/time";
import type { Viewer } from "../../accounts/sessions";
import { tellRoom } from "../../games/rounds";
import { isPresent } from "../../matches/presence";
import { createRace, seat, vacate } from "../race/room";
import { requireOwnClass } from "./store";
import { wayOf } from "./teaching";

const SETUP = { rounds: 3, seconds: 180, playing: false };
/** A race whose teacher has been away for this long no longer calls the pupils from their words. */
const FORGOTTEN_AFTER = 2 * MINUTE;

export async function startClassRace(teacher: Viewer, classId: string) {
  const found = await requireOwnClass(teacher, classId);
  if (found.status !== "playing" || !found.listId)
    throw new Problem("BAD_REQUEST", "A race needs an open class with a list.");
  return createRace(teacher, { ...SETUP, ...wayOf(found), listId: found.listId, classId });
}

/** The race that a class's pupils are asked to join now. */
export async function raceOn({ id: classId }: Match): Promise<Match | null> {
  const race = await db().match.findFirst({ where: { classId }, orderBy: { createdAt: "desc" } });
  if (!race || race.status === "finished") return null;
  const isLive = race.status === "playing" || race.movedAt > shifted(now(), -FORGOTTEN_AFTER);
  return isLive || (await isPresent(race.id, race.hostId, FORGOTTEN_AFTER)) ? race : null;
}

/** A pupil who has been in the race, on any device, gets their seat back with its scores and its open game. */
export async function seatInRace(tx: Transaction, race: Match, player: Viewer, name: string): Promise<void> {
  const { seats, locked } = await tx.match.findUniqueOrThrow({
    where: { id: race.id },
    include: { seats: { where: { counts: true } } },
  });
  const theirs = seats.find((seat) => seat.name === name && (seat.playerId !== null || !locked));
  const other = seats.find((seat) => seat !== theirs && seat.playerId === player.id);
  if (other) await vacate(tx, race, other);
  if (!theirs) return seat(tx, race.id, player, () => ({ name, nameKey: nameKeyOf(name) }));
  await tellRoom(tx, race);
  await tx.seat.update({ where: { id: theirs.id }, data: { playerId: player.id } });
  await tx.game.updateMany({
    where: { seatId: theirs.id, round: race.round },
    data: { playerId: player.id, revision: { increment: 1 } },
  });
}
