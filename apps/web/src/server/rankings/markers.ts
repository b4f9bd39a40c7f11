import { LEVELS, type Difficulty, type Level } from "@jotto/engine";

/** What each level scores over all the secrets, as a ranked player is scored. `npm run bench -- levels` measures them. */
const SCORES: Record<Difficulty, Record<Level, number>> = {
  easy: { beginner: 15.86, learner: 12.25, random: 9.22, smart: 6.49 },
  medium: { beginner: 13.43, learner: 11.68, random: 9.18, smart: 6.49 },
  hard: { beginner: 11.68, learner: 10.82, random: 9.09, smart: 6.49 },
};

/** The computer's levels as they stand on a leaderboard, best first. They take no rank. */
export const markersOn = (difficulty: Difficulty) =>
  LEVELS.toReversed().map((level) => ({ level, score: SCORES[difficulty][level] }));
