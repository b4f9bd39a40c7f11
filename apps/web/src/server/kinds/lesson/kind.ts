// A lesson is a pupil's game at a word of their class's list.
import { shownNameOf } from "@/server/classes/pupil-names";
import { isOwnAndOver, type Kind } from "@/server/games/kind";
import type { Misspelt, StoredGame } from "@/server/games/store";
import { announceChange } from "@/server/platform/events";
import { db } from "@/server/platform/runtime";

const MOST_MISSPELLINGS = 30;

/** In one statement, so that two at once keep each other. */
async function keepMisspelling({ id, assignment }: StoredGame, slip: Misspelt): Promise<void> {
  await db().$executeRaw`
    UPDATE "Game" SET misspellings = misspellings || ${JSON.stringify([slip])}::text::jsonb
    WHERE id = ${id} AND NOT late AND jsonb_array_length(misspellings) < ${MOST_MISSPELLINGS}
      AND NOT misspellings @> ${JSON.stringify([{ typed: slip.typed }])}::text::jsonb`;
  await announceChange(db(), [assignment?.class.teacherId]);
}

export const lessonKind: Kind = {
  showsSecret: (access) =>
    access.game?.playerId === access.viewerId
      ? isOwnAndOver(access)
      : access.game?.assignment?.class.teacherId === access.viewerId,
  stillOpenTo: ({ assignment }) => (assignment?.class.closedAt ? null : "invited"),
  inStatistics: true,
  onMisspelling: keepMisspelling,
  watcherOf: ({ assignment }) => assignment?.class.teacherId,
  aliasOf: ({ assignment, pupilId }) => shownNameOf(assignment?.classId, pupilId),
};
