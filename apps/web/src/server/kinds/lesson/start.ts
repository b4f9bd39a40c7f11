import { GUESS_LIMITS } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { admitPupil, asPupil, type Who } from "@/server/classes/arrival";
import { giveGamesTo } from "@/server/classes/devices";
import { settingsIn } from "@/server/games/settings";
import { fromRow, insertGame } from "@/server/games/store";
import { drawUnplayed, listSource } from "@/server/games/words";
import { newId } from "@/server/platform/ids";
import { db } from "@/server/platform/runtime";
import { retryOnLostRow } from "@/server/platform/transactions";

/** Gives the pupil's open game if they have one, from whichever device, so that a hard word cannot be dodged. */
async function startOrResume(player: Viewer, link: string, who: Who, handOver: boolean) {
  const arrival = await admitPupil(player, link, who);
  const { assignment, list } = arrival.found;
  const { variant = {}, englishGuesses } = settingsIn(assignment);
  const assignmentId = assignment.id;
  const played = arrival.pupil
    ? await db().game.findMany({
        where: { pupilId: arrival.pupil.id, assignmentId },
        orderBy: { startedAt: "asc" },
      })
    : [];
  const earlier = played.flatMap((row) => fromRow(row).state.secret ?? []);
  const state = await drawUnplayed(list, variant, GUESS_LIMITS.easy, earlier);
  const source = await listSource(list, { ...variant, englishGuesses });

  return asPupil(arrival, { handOver }, async (tx, { id: pupilId }) => {
    const where = { pupilId, assignmentId, status: "playing" };
    const open = await tx.game.findFirst({ where, orderBy: { startedAt: "asc" }, select: { id: true } });
    if (open) {
      await giveGamesTo(tx, where, player.id);
      return open;
    }
    // The teacher may have set another list in this very moment.
    const late = (await tx.assignment.count({ where: { id: assignmentId, endedAt: null } })) === 0;
    const game = { id: newId(), playerId: player.id, kind: "class", pupilId, assignmentId, late } as const;
    return insertGame(tx, { ...game, ...source }, state);
  });
}

export const startLesson = (player: Viewer, link: string, who: Who, handOver: boolean) =>
  retryOnLostRow(() => startOrResume(player, link, who, handOver));
