import { isFirst } from "./clues";
import type { Inference } from "./reasons";

/** The ladder: one lesson for each kind of reasoning, easiest first. */
export const LESSONS = [
  "nought",
  "full-row",
  "compare",
  "places",
  "repeat",
  "suppose",
  "anagram",
  "split",
] as const;
export type Lesson = (typeof LESSONS)[number];

/** The lesson that teaches a step of the coach's. */
export function lessonOf({ reason, inside }: Inference): Lesson {
  switch (reason.code) {
    case "accounted-for":
      return reason.clue.row.jots === 0 ? "nought" : "full-row";
    case "needs-the-rest":
      return inside.every(isFirst) ? "full-row" : "repeat";
    case "compared":
      return "compare";
    case "all-found":
    case "fills-the-word":
    case "no-room":
      return "places";
    case "supposed":
    case "by-cases":
      return "suppose";
  }
}
