import { STRATEGIES } from "@jotto/engine";
import { db } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { kindsThat } from "../games/kind-table";
import { isSolved, totalsOf, type Ended } from "../games/totals";

const TREND_GAMES = 30;

function streaks(games: readonly Ended[]) {
  let [current, best] = [0, 0];
  for (const game of games) {
    current = isSolved(game) ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

/** Wins for each number of guesses, from the fewest taken to the most. */
function distribution(games: readonly Ended[]) {
  const wins: number[] = [];
  for (const { guesses } of games.filter(isSolved)) wins[guesses] = (wins[guesses] ?? 0) + 1;
  const bars = Array.from(wins, (count: number | undefined, guesses) => ({ guesses, wins: count ?? 0 }));
  return bars.slice(bars.findIndex((bar) => bar.wins > 0));
}

export async function statisticsOf(viewer: Viewer | null) {
  const ended = await db().game.findMany({
    where: {
      playerId: viewer?.id ?? "",
      kind: { notIn: [...kindsThat("takesTurns"), ...kindsThat("hasClues")] },
      status: { notIn: ["playing", "stopped"] },
    },
    select: { mode: true, status: true, guesses: true, choice: true },
    orderBy: { movedAt: "asc" },
  });
  const yours = ended.filter(({ mode }) => mode === "player-guesses");
  const playedBy = (strategy: string) =>
    ended.filter(({ choice }) => (choice as { strategy?: string } | null)?.strategy === strategy);
  return {
    you: {
      ...totalsOf(yours),
      streak: streaks(yours),
      distribution: distribution(yours),
      trend: yours
        .filter(isSolved)
        .slice(-TREND_GAMES)
        .map(({ guesses }) => guesses),
    },
    computer: STRATEGIES.map((strategy) => ({ strategy, ...totalsOf(playedBy(strategy)) })),
  };
}
