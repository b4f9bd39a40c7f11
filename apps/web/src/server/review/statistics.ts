import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Prisma } from "@jotto/database";
import { STRATEGIES } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { kindsInStatistics } from "@/server/games/kind";
import { isSolved, totalsOf, type Ended } from "@/server/games/totals";
import { db } from "@/server/platform/runtime";
import { inOrderOfEnding, NEWEST_FIRST, olderThan } from "./history";

const BATCH = 1000;

const select = {
  id: true,
  mode: true,
  status: true,
  guesses: true,
  choice: true,
  startedAt: true,
  movedAt: true,
} as const;

function streaks(games: readonly Ended[]) {
  let current = 0;
  let best = 0;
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

/** In the order of their ending. They are read in batches, since other players wait for each. */
async function endedGamesOf(playerId: string) {
  const ended: Prisma.GameGetPayload<{ select: typeof select }>[] = [];
  for (;;) {
    const games = await db().game.findMany({
      where: {
        playerId,
        kind: { in: kindsInStatistics() },
        status: { notIn: ["playing", "stopped"] },
        ...olderThan(ended.at(-1)),
      },
      select,
      orderBy: NEWEST_FIRST,
      take: BATCH,
    });
    ended.push(...games);
    if (games.length < BATCH) return inOrderOfEnding(ended);
    await letOthersRun();
  }
}

export async function statisticsOf(viewer: Viewer | null) {
  const ended = viewer ? await endedGamesOf(viewer.id) : [];
  const yours = ended.filter(({ mode }) => mode === "player-guesses");
  const playedBy = (strategy: string) =>
    ended.filter(({ choice }) => (choice as { strategy?: string } | null)?.strategy === strategy);
  return {
    you: {
      ...totalsOf(yours),
      streak: streaks(yours),
      distribution: distribution(yours),
    },
    computer: STRATEGIES.map((strategy) => ({ strategy, ...totalsOf(playedBy(strategy)) })),
  };
}
