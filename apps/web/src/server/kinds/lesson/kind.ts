// A lesson is a pupil's game at a word of their class's list.
import type { Transaction } from "@jotto/database";
import { starGoalsOf, starsFor, statusOf, turnsOf, type Game } from "@jotto/engine";
import { shownNameOf } from "@/server/classes/pupil-names";
import { isOwnAndOver, type Kind } from "@/server/games/kind";
import { lexiconFor, type Misspelt, type StoredGame } from "@/server/games/store";
import { announceChange } from "@/server/platform/events";
import { db } from "@/server/platform/runtime";

const MOST_MISSPELLINGS = 30;

/** Appends in one statement, so that two concurrent requests lose neither misspelling. */
async function storeMisspelling({ id, assignment }: StoredGame, slip: Misspelt): Promise<void> {
  await db().$executeRaw`
    UPDATE "Game" SET misspellings = misspellings || ${JSON.stringify([slip])}::text::jsonb
    WHERE id = ${id} AND NOT late AND jsonb_array_length(misspellings) < ${MOST_MISSPELLINGS}
      AND NOT misspellings @> ${JSON.stringify([{ typed: slip.typed }])}::text::jsonb`;
  await announceChange(db(), [assignment?.class.teacherId]);
}

/** Stars are stored, so that no later change to the goal alters a result. */
async function awardStars(game: StoredGame, next: Game) {
  if (statusOf(next) !== "solved") return undefined;
  const { pupilId, assignmentId } = game;
  const sameWord = { path: ["secret"], equals: next.secret ?? "" };
  // Only the first time that a word is found counts, and the rest is practice.
  if (await db().game.count({ where: { pupilId, assignmentId, status: "solved", state: sameWord } }))
    return undefined;
  const stars = starsFor(turnsOf(next).length, starGoalsOf(await lexiconFor(game), next.rules));
  return async (tx: Transaction) => {
    await tx.game.updateMany({ where: { id: game.id }, data: { stars } });
  };
}

export const lessonKind: Kind = {
  showsSecret: (access) =>
    access.game?.playerId === access.viewerId
      ? isOwnAndOver(access)
      : access.game?.assignment?.class.teacherId === access.viewerId,
  stillOpenTo: ({ assignment }) => (assignment?.class.closedAt ? null : "invited"),
  inStatistics: true,
  starred: true,
  onMove: awardStars,
  onMisspelling: storeMisspelling,
  watcherOf: ({ assignment }) => assignment?.class.teacherId,
  aliasOf: ({ assignment, pupilId }) => shownNameOf(assignment?.classId, pupilId),
};
