// What a weak guess did wrong, and the lessons that mend it.
import type { Lesson, Slip } from "@jotto/engine";
import type { Spelling } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { inCapitals } from "../board/tiles";

/** The engine's `LESSONS`, for pages that must not load the engine. */
export const LESSON_IDS: readonly Lesson[] = [
  "nought",
  "full-row",
  "compare",
  "places",
  "repeat",
  "suppose",
  "anagram",
  "split",
];

export function describeSlip(
  t: Translator,
  { habit, letters }: Omit<Slip, "lesson">,
  word: string,
  spelling: Spelling,
): string {
  return t(`slip.made.${habit}`, {
    guess: inCapitals(word, spelling),
    letters: t.format.list(letters.map((letter) => inCapitals(letter, spelling))),
  });
}
