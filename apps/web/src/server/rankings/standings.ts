import type { Game, Transaction } from "@jotto/database";
import { IN_THE_RANKINGS } from "@jotto/database/operator";
import { GUESS_LIMITS, type Difficulty } from "@jotto/engine";
import { DAY, shifted, startOfWeek } from "@/server/platform/time";

export const RECENT_GAMES = 20;
const SETTLED_AFTER = { all: 10, week: 5 };
/** A loss costs the limit and this much more, so giving up never pays. */
const LOSS_PENALTY = 2;

export const ALL_TIME = "all";
/** How many more games a standing needs before it stops being provisional. */
export const gamesLeftToSettle = ({ games, period }: { games: number; period: string }): number =>
  Math.max(0, SETTLED_AFTER[period === ALL_TIME ? "all" : "week"] - games);

export const weekOf = (time: Date): string => startOfWeek(time).toISOString().slice(0, 10);

export const costOf = (
  { status, guesses }: Pick<Game, "status" | "guesses">,
  difficulty: Difficulty,
): number => (status === "solved" ? guesses : GUESS_LIMITS[difficulty] + LOSS_PENALTY);

type Counted = Pick<Game, "status" | "guesses" | "movedAt">;

/** A line's figures, from the games that it is scored on and the number that have been played in all. */
export const figuresFrom = (
  counted: Counted[],
  games: number,
  { difficulty, period }: { difficulty: Difficulty; period: string },
) => ({
  score: counted.reduce((sum, game) => sum + costOf(game, difficulty), 0) / counted.length,
  games,
  provisional: gamesLeftToSettle({ games, period }) > 0,
  reachedAt: new Date(Math.max(...counted.map(({ movedAt }) => movedAt.getTime()))),
});

/** A player's finished games on one leaderboard, newest first. */
export const latestRankedGames = (
  tx: Transaction,
  playerId: string,
  difficulty: Difficulty,
  count = RECENT_GAMES,
) =>
  tx.game.findMany({
    where: { playerId, difficulty, status: { not: "playing" } },
    select: { id: true, status: true, guesses: true, movedAt: true },
    orderBy: { startedAt: "desc" },
    take: count,
  });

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

  const recent = await latestRankedGames(tx, playerId, difficulty);
  const week = await tx.game.findMany({
    where: { ...ended, startedAt: { gte: monday, lt: shifted(monday, 7 * DAY) } },
    select,
  });
  const leaderboards = [
    {
      period: ALL_TIME,
      counted: recent,
      games: await tx.game.count({ where: ended }),
    },
    { period: weekOf(startedAt), counted: week, games: week.length },
  ];

  for (const { period, counted, games } of leaderboards) {
    const key = { playerId, difficulty, period };
    const line = { ...figuresFrom(counted, games, key), hidden };
    await tx.standing.upsert({
      where: { playerId_difficulty_period: key },
      create: { ...key, ...line },
      update: line,
    });
  }
}
