// What was wrong with a weak guess, as one of a few habits that a player can break.
import { foundIn, isFirst, nameOf, rowsOf, without, type Copy, type Row } from "./clues";
import type { Position } from "../solver/candidates";
import type { Stage } from "./deductions";
import { lessonOf, LESSONS, type Lesson } from "./lessons";
import { GOOD, type TurnReview } from "./review";

/** With this few words left, it is time to try one. */
const FEW_WORDS = 5;
/** With more words left than this, a repeated letter is a place thrown away. */
const MANY_WORDS = 100;

export type Habit =
  "ruled-out-letters" | "dropped-letters" | "missed-anagram" | "repeated-letters" | "weak-split";

export interface Slip {
  readonly habit: Habit;
  readonly lesson: Lesson;
  /** Those that the habit is about, if any. */
  readonly letters: string[];
}

/** Of these proved copies, those that took the easiest kind of step, and the lesson for that. */
function easiestProved(copies: readonly Copy[], earlier: readonly Stage[]) {
  const steps = earlier.flatMap(({ inferences }) => inferences);
  for (const lesson of LESSONS) {
    const proved = steps
      .filter((step) => lessonOf(step) === lesson)
      .flatMap(({ inside, outside }) => [...inside, ...outside]);
    const letters = copies.filter((copy) => proved.includes(copy)).map(nameOf);
    if (letters.length > 0) return { lesson, letters };
  }
  return undefined;
}

function slipOf({ copies }: Row, wordsBefore: number, earlier: readonly Stage[]): Slip {
  const { known = new Map<Copy, boolean>(), isSettled = false } = earlier.at(-1) ?? {};
  const found = foundIn(known);
  const dropped = without(found, copies);
  if (isSettled && dropped.length > 0)
    return { habit: "missed-anagram", lesson: "anagram", letters: found.map(nameOf).sort() };

  const ruledOut = copies.filter((copy) => isFirst(copy) && known.get(copy) === false);
  const outProof = easiestProved(ruledOut, earlier);
  if (outProof) return { habit: "ruled-out-letters", ...outProof };

  const inProof = wordsBefore <= FEW_WORDS && easiestProved(dropped.filter(isFirst), earlier);
  if (inProof) return { habit: "dropped-letters", ...inProof };

  const repeated = [...new Set(copies.filter((copy) => !isFirst(copy)).map(nameOf))];
  if (repeated.length > 0 && wordsBefore > MANY_WORDS)
    return { habit: "repeated-letters", lesson: "split", letters: repeated };
  return { habit: "weak-split", lesson: "split", letters: [] };
}

/** Null for a good guess, however it was made: a letter that is out can be a sound way to test the others. */
export function slipsIn(
  { rules, turns }: Position,
  reviews: readonly TurnReview[],
  stages: readonly Stage[],
): (Slip | null)[] {
  return rowsOf(turns, rules).map((row) => {
    const { skill, before, neverHidden } = reviews[row.index]!;
    const isSound = skill >= GOOD || before === 0 || (neverHidden && before <= FEW_WORDS);
    return isSound ? null : slipOf(row, before, stages.slice(0, row.index));
  });
}
