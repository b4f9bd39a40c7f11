// The ladder of lessons: their positions, and which of them a player has done.
import type { Transaction } from "@jotto/database";
import { LESSONS, type ExerciseRequest, type Lesson } from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import { describeExercise } from "@jotto/messages/reasoning";
import type { Language } from "@jotto/words/languages";
import { rulesFor } from "@/shared/choice";
import type { Viewer } from "@/server/accounts/sessions";
import { builtInLexicon } from "@/server/games/words";
import { db, runtime } from "@/server/platform/runtime";
import { commit } from "@/server/platform/transactions";

export async function ladderOf(viewer: Viewer | null) {
  const done = viewer ? await db().lessonDone.findMany({ where: { playerId: viewer.id } }) : [];
  return LESSONS.map((lesson) => ({ lesson, done: done.some((row) => row.lesson === lesson) }));
}

/** With their answers: nothing is staked on a lesson, and so a tap is answered at once. */
export async function exercisesFor(
  t: Translator,
  { language, ...request }: ExerciseRequest & { language?: Language },
) {
  const lexicon = await builtInLexicon(rulesFor({ language }, null));
  const exercises = await runtime().solver.exercises(lexicon, request);
  return exercises.map((exercise) => describeExercise(t, lexicon.spelling, exercise));
}

export const finishLesson = ({ id: playerId }: Viewer, lesson: Lesson) =>
  commit({ player: playerId }, async (tx) => {
    await tx.lessonDone.createMany({ data: { playerId, lesson }, skipDuplicates: true });
  });

export async function handOverLessons(tx: Transaction, guestId: string, heirId: string): Promise<void> {
  const done = await tx.lessonDone.findMany({ where: { playerId: guestId } });
  await tx.lessonDone.createMany({
    data: done.map(({ lesson }) => ({ playerId: heirId, lesson })),
    skipDuplicates: true,
  });
}
