// How far a pupil has come through the list, as the pupil sees it.
import type { Pupil } from "@jotto/database";
import { lettering, MAX_LENGTH } from "@jotto/engine";
import { rulesFor } from "@/shared/choice";
import { MOST_IN_A_BANK } from "@/server/lists/store";
import { db, runtime } from "@/server/platform/runtime";
import { classSettingsOf } from "./assignments";
import type { OpenClass } from "./store";

/** The teacher may have changed the list since. One too long for a bank is never played to its end, and is not read. */
async function assignedWordTest({ list, assignment }: OpenClass): Promise<(word: string) => boolean> {
  if (list.wordCount > MOST_IN_A_BANK) return () => true;
  const { accepted, spelling } = await runtime().dictionaries.lexicon(list, rulesFor({ bank: true }, null));
  const { bank } = classSettingsOf(assignment);
  return (word) => accepted.has(word) && (bank === true || lettering(spelling).lengthOf(word) <= MAX_LENGTH);
}

/** As in the teacher's grid, the first game that found a word is the one that counts. */
export async function progressOf({ id }: Pupil, found: OpenClass, wordCount: number) {
  const played = await db().$queryRaw<
    { gameId: string; word: string; solved: boolean; stars: number | null }[]
  >`
    SELECT DISTINCT ON (state->>'secret') id AS "gameId", state->>'secret' AS word, status = 'solved' AS solved, stars FROM "Game"
    WHERE "pupilId" = ${id} AND "assignmentId" = ${found.assignment.id} AND status <> 'playing'
    ORDER BY state->>'secret', status = 'solved' DESC, "startedAt", "movedAt"`;
  const isAssigned = await assignedWordTest(found);
  const done = played.filter(({ word }) => isAssigned(word)).length;
  return {
    done,
    /** A word that has left the list keeps its stars. */
    stars: played.reduce((sum, { stars }) => sum + (stars ?? 0), 0),
    /** Null until every word has been played. */
    results: wordCount > 0 && done >= wordCount ? played : null,
  };
}
