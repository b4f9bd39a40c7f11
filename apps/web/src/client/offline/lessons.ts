// The ladder of lessons, as this device last knew it.
import type { Lesson } from "@jotto/engine";
import { writeStored, PERSONAL, readStored, UNSENT_LESSONS } from "../storage";
import type { Outputs } from "../trpc";

const LADDER = `${PERSONAL}ladder`;

export const rememberLadder = (rungs: Outputs["ladder"]["get"]) =>
  void writeStored(
    LADDER,
    rungs.flatMap(({ lesson, done }) => (done ? lesson : [])),
  );

export const unsentLessons = () => readStored<Lesson[]>(UNSENT_LESSONS) ?? [];

export const lessonsDoneOnDevice = () => [...(readStored<Lesson[]>(LADDER) ?? []), ...unsentLessons()];

export const finishLessonOnDevice = (lesson: Lesson) =>
  void writeStored(UNSENT_LESSONS, [...new Set([...unsentLessons(), lesson])]);

export function forgetSentLesson(sent: Lesson): void {
  const left = unsentLessons().filter((lesson) => lesson !== sent);
  writeStored(UNSENT_LESSONS, left.length > 0 ? left : null);
}
