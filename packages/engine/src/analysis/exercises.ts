import type { Lexicon } from "../rules";
import { seededRandom, type Random } from "../solver/random";
import type { Lesson } from "./lessons";
import { tryMarkingExercise } from "./marking-exercises";
import { proofOf } from "./proofs";
import { tryAnagramExercise, trySplitExercise } from "./word-exercises";

/** One worked example, and three for the player. */
const EXERCISES = 4;
const MOST_ATTEMPTS = 20_000;

export interface ExerciseRequest {
  readonly lesson: Lesson;
  readonly seed: number;
}

function tryExercise(lexicon: Lexicon, lesson: Lesson, random: Random) {
  if (lesson === "anagram") {
    const exercise = tryAnagramExercise(lexicon, random);
    return exercise && { kind: "anagram" as const, ...exercise };
  }
  if (lesson === "split") {
    const exercise = trySplitExercise(lexicon, random);
    return exercise && { kind: "split" as const, ...exercise };
  }
  const exercise = tryMarkingExercise(lexicon, lesson, random);
  if (!exercise) return null;
  const { step, ...position } = exercise;
  return { kind: "mark" as const, ...position, proof: proofOf(step, position.turns.length - 1) };
}

export type Exercise = NonNullable<ReturnType<typeof tryExercise>>;

/** A lesson's positions, all different, in words of five letters. The same seed gives the same ones. */
export function makeExercises(lexicon: Lexicon, { lesson, seed }: ExerciseRequest) {
  const random = seededRandom(seed);
  const made = new Map<string, Exercise>();
  for (let attempt = 0; made.size < EXERCISES; attempt++) {
    if (attempt === MOST_ATTEMPTS) throw new Error(`These words gave no position for the lesson “${lesson}”`);
    const exercise = tryExercise(lexicon, lesson, random);
    if (exercise) made.set(JSON.stringify(exercise), exercise);
  }
  return [...made.values()];
}
