// How a player is getting on. It reads only their latest games, so that it is as quick after years as after a week.
import type { Viewer } from "@/server/accounts/sessions";
import { kindOf } from "@/server/games/kind";
import { nullIfBusy } from "@/server/games/par";
import { findGames, lexiconFor, type StoredGame } from "@/server/games/store";
import { puzzleRatingOf } from "@/server/kinds/puzzle/rating";
import { stumpTallyOf } from "@/server/kinds/solo/stump-record";
import { db, now } from "@/server/platform/runtime";
import { SECOND } from "@/server/platform/time";
import { assessmentFrom, assessmentOf, canAssess } from "@/server/review/assessment";
import { streakTo } from "@/server/review/highlights";
import { inOrderOfEnding, NEWEST_FIRST } from "@/server/review/history";
import { costliestHabit, type AssessedGame } from "./habit";

const MOST_GAMES = 50;
/** Few, so that a habit soon stops being reported once the player has dropped it. */
const GAMES_FOR_A_HABIT = 10;
/** A browser gives a request little longer than this. What is not worked out by then is left for the next. */
const MOST_WAIT = 3 * SECOND;

/** Those that the player guessed in, in the order of their ending. */
async function latestGamesOf(playerId: string): Promise<StoredGame[]> {
  const where = { playerId, mode: "player-guesses", level: null, status: { not: "playing" } };
  const games = await findGames({ where, orderBy: NEWEST_FIRST, take: MOST_GAMES });
  return inOrderOfEnding(games);
}

/** One at a time and newest first, so that a backlog takes just one place in the solver's queue. */
async function assessAll(games: readonly StoredGame[], wait: boolean): Promise<AssessedGame[]> {
  const rows = await db().assessment.findMany({ where: { gameId: { in: games.map(({ id }) => id) } } });
  const stored = new Map(rows.map((row) => [row.gameId, assessmentFrom(row)]));
  const deadline = performance.now() + (wait ? MOST_WAIT : 0);
  const assessed: AssessedGame[] = [];
  for (const game of games.toReversed()) {
    const assessment =
      stored.get(game.id) ?? (performance.now() < deadline && (await assessmentOf(game).catch(nullIfBusy)));
    if (assessment) assessed.unshift({ game, assessment });
  }
  return assessed;
}

/** Older games are read only if these hold no loss. */
async function winsInARow(playerId: string, latest: readonly StoredGame[]): Promise<number> {
  const counted = latest.filter((game) => kindOf(game).inStatistics && game.status !== "stopped");
  const lastLoss = counted.findLastIndex(({ status }) => status !== "solved");
  return lastLoss >= 0 ? counted.length - 1 - lastLoss : streakTo({ playerId, movedAt: now() });
}

/** Without `wait`, only stored assessments are used. */
export async function getProgress(viewer: Viewer | null, wait: boolean) {
  const latest = viewer ? await latestGamesOf(viewer.id) : [];
  const assessable = latest.filter(canAssess);
  const assessed = await assessAll(assessable, wait);
  const habit = costliestHabit(assessed.slice(-GAMES_FOR_A_HABIT));
  const example = latest.find(({ id }) => id === habit?.example.gameId);
  const { rating, puzzles } = await puzzleRatingOf(viewer);
  return {
    games: assessed.map(({ game, assessment: { gameId, skill, luck, par } }) => ({
      gameId,
      skill,
      luck,
      par,
      guesses: game.guesses,
      solved: game.status === "solved",
    })),
    /** How many more are still to be worked out. */
    pending: assessable.length - assessed.length,
    habit: habit && example ? { ...habit, spelling: (await lexiconFor(example)).spelling } : null,
    winsInARow: viewer ? await winsInARow(viewer.id, latest) : 0,
    stump: await stumpTallyOf(viewer),
    puzzleRating: rating,
    puzzles,
  };
}
