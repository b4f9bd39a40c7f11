// A class's race is an ordinary one, whose seats are its pupils'.
import type { Viewer } from "@/server/accounts/sessions";
import { admitPupil, asPupil, getJoinableRace, type Who } from "@/server/classes/arrival";
import { changeClass } from "@/server/classes/store";
import { Problem } from "@/shared/problem";
import { settingsIn } from "@/server/games/settings";
import { now } from "@/server/platform/runtime";
import { HOUR, shifted } from "@/server/platform/time";
import { addSeat, openRoom, reopenRoom } from "./room";
import { closeRoom } from "./rounds";

const SETUP = { rounds: 3, seconds: 180 };
/** A room is reused until it has been idle for this long, since pupils may be waiting in it. */
const IN_USE_FOR = HOUR;

/** Gives the room that the class is using, made ready with today's list, or else a new one. */
export const startClassRace = (teacher: Viewer, classId: string) =>
  changeClass(teacher, classId, async (tx, found) => {
    const assignment = found.assignments.find(({ endedAt }) => !endedAt);
    if (!assignment?.listId) throw new Problem("class-needs-list");
    const { listId, listName } = assignment;
    const race = { listId, settings: { ...settingsIn(assignment), ...SETUP, listName } };
    const room = await tx.match.findFirst({
      where: { classId, hostId: teacher.id, code: { not: null } },
      orderBy: { createdAt: "desc" },
    });
    if (!room?.code || room.movedAt < shifted(now(), -IN_USE_FOR)) {
      if (room) await closeRoom(tx, room);
      return openRoom(tx, teacher, { ...race, classId });
    }
    if (room.status !== "playing")
      await tx.match.update({ where: { id: room.id }, data: { ...race, movedAt: now() } });
    if (room.status === "finished") await reopenRoom(tx, room);
    return { id: room.id, code: room.code };
  });

/** A pupil who has a seat already was put in it as they arrived, with its scores and its open game. */
export async function joinClassRace(player: Viewer, link: string, who: Who) {
  const arrival = await admitPupil(player, link, who);
  const race = await getJoinableRace(arrival.found.id);
  if (!race) throw new Problem("race-over");
  return asPupil(arrival, { handOver: true }, async (tx, pupil) => {
    if (!(await tx.seat.count({ where: { matchId: race.id, pupilId: pupil.id, counts: true } }))) {
      const match = await tx.match.findUniqueOrThrow({ where: { id: race.id } });
      await addSeat(tx, match, { playerId: player.id, pupilId: pupil.id });
    }
    return { id: race.id };
  });
}
