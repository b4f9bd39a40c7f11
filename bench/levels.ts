// Prints how each level of the computer does against every built-in secret. Every run plays the same games.
import { DIFFICULTIES, GUESS_LIMITS, LEVELS } from "@jotto/engine";
import { gameOf, secrets } from "./support/levels";
import { meanOf } from "./support/timing";

/** As on a leaderboard, a loss costs the limit and this much more. */
const LOSS_PENALTY = 2;

for (const level of LEVELS) {
  const games = secrets.map((secret, seed) => gameOf(level, secret, seed).length);
  const inTime = games.filter((count) => count <= GUESS_LIMITS.easy).length / games.length;
  const scores = DIFFICULTIES.map((difficulty) => {
    const limit = GUESS_LIMITS[difficulty];
    const costs = games.map((count) => (count <= limit ? count : limit + LOSS_PENALTY));
    return `${difficulty} ${meanOf(costs).toFixed(2)}`;
  });
  console.log(
    `${level}: mean ${meanOf(games).toFixed(2)}, ${Math.round(100 * inTime)}% within a duel's ${GUESS_LIMITS.easy}; scores ${scores.join(", ")}`,
  );
}
