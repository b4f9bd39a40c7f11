// The ladder of lessons, as this device last knew it.
import type { Lesson } from "@jotto/engine";
import { keep, PERSONAL, recall, UNSENT_LESSONS } from "../device";
import type { Outputs } from "../trpc";

const LADDER = `${PERSONAL}ladder`;

export const rememberLadder = (rungs: Outputs["ladder"]["get"]) =>
  void keep(
    LADDER,
    rungs.flatMap(({ lesson, done }) => (done ? lesson : [])),
  );

export const unsentLessons = () => recall<Lesson[]>(UNSENT_LESSONS) ?? [];

export const lessonsDoneHere = () => [...(recall<Lesson[]>(LADDER) ?? []), ...unsentLessons()];

export const finishLessonHere = (lesson: Lesson) =>
  void keep(UNSENT_LESSONS, [...new Set([...unsentLessons(), lesson])]);
