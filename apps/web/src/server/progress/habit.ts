import { turnsOf } from "@jotto/engine";
import type { StoredGame } from "@/server/games/store";
import type { Assessment } from "@/server/review/assessment";

export interface AssessedGame {
  readonly game: StoredGame;
  readonly assessment: Assessment;
}

/** The habit whose slips have cost most in these games, with its costliest slip. Null if they have none. */
export function costliestHabit(games: readonly AssessedGame[]) {
  const slips = games.flatMap(({ game, assessment }) => assessment.slips.map((slip) => ({ ...slip, game })));
  const [worst] = [...new Set(slips.map(({ habit }) => habit))]
    .map((habit) => slips.filter((slip) => slip.habit === habit))
    .map((own) => ({ own, cost: own.reduce((sum, { cost }) => sum + cost, 0) }))
    .sort((a, b) => b.cost - a.cost);
  const [example] = worst?.own.toSorted((a, b) => b.cost - a.cost) ?? [];
  if (!worst || !example) return null;
  const { habit, lesson, letters, turn, game } = example;
  return {
    habit,
    lesson,
    times: worst.own.length,
    /** How many games were looked at. */
    games: games.length,
    example: { gameId: game.id, turn, letters, word: turnsOf(game.state)[turn]?.word ?? "" },
  };
}
