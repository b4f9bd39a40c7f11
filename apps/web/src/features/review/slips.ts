// What a weak guess did wrong, and the lessons that mend it.
import type { Habit, Lesson, Slip } from "@jotto/engine";
import type { Spelling } from "@jotto/engine/rules";
import { listOf } from "@/ui/plural";
import { inCapitals } from "../board/tiles";

export const LESSON_NAMES: Record<Lesson, string> = {
  nought: "A score of 0",
  "full-row": "A full row",
  compare: "One letter apart",
  places: "Count the places",
  repeat: "A letter twice",
  suppose: "Suppose, and see",
  anagram: "Find the order",
  split: "Split the words",
};

export const HABIT_NAMES: Record<Habit, string> = {
  "ruled-out-letters": "Guessing letters that are already out",
  "dropped-letters": "Leaving out letters that are in",
  "missed-anagram": "Guessing on when every letter is known",
  "repeated-letters": "Guessing a letter twice, early on",
  "weak-split": "Guesses that leave too many words",
};

export function describeSlip(
  { habit, letters }: Omit<Slip, "lesson">,
  word: string,
  spelling: Spelling,
): string {
  const guess = inCapitals(word, spelling);
  const named = listOf(letters.map((letter) => inCapitals(letter, spelling)));
  switch (habit) {
    case "ruled-out-letters":
      return `${guess} used ${named}, which the scores had already ruled out.`;
    case "dropped-letters":
      return `${guess} left out ${named}, which the scores had proved to be in.`;
    case "missed-anagram":
      return `The scores had given you every letter, and ${guess} did not use them all.`;
    case "repeated-letters":
      return `${guess} used ${named} more than once, so it tried fewer letters.`;
    case "weak-split":
      return `Too many of the words left would have given ${guess} the same score.`;
  }
}
