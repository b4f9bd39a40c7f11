import type { Game, Transaction } from "@jotto/database";
import { IN_THE_RANKINGS } from "@jotto/database/operator";
import { GUESS_LIMITS, type Difficulty } from "@jotto/engine";
import { DAY, shifted, startOfWeek } from "@/server/platform/time";

const RECENT_GAMES = 20;
export const SETTLED_AFTER = { all: 10, week: 5 };
/** A loss costs the limit and this much more, so giving up never pays. */
const LOSS_PENALTY = 2;

export const ALL_TIME = "all";
export const weekOf = (time: Date): string => startOfWeek(time).toISOString().slice(0, 10);

type EndedGame = Pick<Game, "playerId" | "difficulty" | "startedAt">;

/** Updates the two leaderboards that a ranked game counts on, in the transaction that ends it. The player is locked. */
export async function recordStandings(tx: Transaction, game: EndedGame) {
  const { playerId, difficulty, startedAt } = game as {
    playerId: string;
    difficulty: Difficulty;
    startedAt: Date;
  };
  const hidden = (await tx.player.count({ where: { id: playerId, ...IN_THE_RANKINGS } })) === 0;
  const ended = { playerId, difficulty, status: { not: "playing" } } as const;
  const select = { status: true, guesses: true, movedAt: true };
  const monday = startOfWeek(startedAt);

  const recent = await tx.game.findMany({
    where: ended,
    select,
    orderBy: { startedAt: "desc" },
    take: RECENT_GAMES,
  });
  const week = await tx.game.findMany({
    where: { ...ended, startedAt: { gte: monday, lt: shifted(monday, 7 * DAY) } },
    select,
  });
  const leaderboards = [
    {
      period: ALL_TIME,
      counted: recent,
      games: await tx.game.count({ where: ended }),
      settledAfter: SETTLED_AFTER.all,
    },
    { period: weekOf(startedAt), counted: week, games: week.length, settledAfter: SETTLED_AFTER.week },
  ];

  for (const { period, counted, games, settledAfter } of leaderboards) {
    const costs = counted.map(({ status, guesses }) =>
      status === "solved" ? guesses : GUESS_LIMITS[difficulty] + LOSS_PENALTY,
    );
    const line = {
      score: costs.reduce((sum, cost) => sum + cost, 0) / costs.length,
      games,
      provisional: games < settledAfter,
      reachedAt: new Date(Math.max(...counted.map(({ movedAt }) => movedAt.getTime()))),
      hidden,
    };
    const key = { playerId, difficulty, period };
    await tx.standing.upsert({
      where: { playerId_difficulty_period: key },
      create: { ...key, ...line },
      update: line,
    });
  }
}
