import { shownNameOf } from "@/server/classes/pupil-names";
import type { Kind } from "@/server/games/kind";
import { HOUR, SECOND } from "@/server/platform/time";
import { closeIdleRooms, onHostGone, onLeaveRace } from "./room";
import { closeRoom, endRoundIfDone, isRoundOver, settleRound, settleRounds } from "./rounds";
import { racesNeeding } from "./view";

export const raceKind: Kind = {
  // Only those in the room can ask.
  showsSecret: ({ match, game }) => match !== undefined && isRoundOver(match, game?.round ?? match.round),
  inStatistics: true,
  settle: async ({ seat }) => seat !== null && settleRound(seat.match),
  onEnd: (tx, { seat }) => endRoundIfDone(tx, seat?.matchId ?? ""),
  watcherOf: ({ seat }) => seat?.match.hostId,
  aliasOf: ({ seat }) => shownNameOf(seat?.match.classId, seat?.pupilId),
  needsOf: racesNeeding,
  chores: [
    { run: settleRounds, every: 5 * SECOND },
    { run: closeIdleRooms, every: HOUR },
  ],
  match: { open: { code: { not: null } }, close: closeRoom, onLeave: onLeaveRace, onHostGone },
};
