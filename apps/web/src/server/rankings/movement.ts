// What a ranked game did to its player's line on the leaderboard, and whom they can pass next.
import type { Standing } from "@jotto/database";
import { DIFFICULTIES, type Difficulty } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { requireOwnGame } from "@/server/games/store";
import { db } from "@/server/platform/runtime";
import { markersOn } from "./markers";
import { rankOf } from "./rank";
import { ALL_TIME, figuresFrom, gamesLeftToSettle, latestRankedGames, RECENT_GAMES } from "./standings";

const shownRankOf = async (line: Standing) => (line.provisional || line.hidden ? null : rankOf(line));

/** The ranked player, or the computer's level, that is just ahead. Null at the top. */
async function nextToPass({ score, games, reachedAt }: Standing, difficulty: Difficulty) {
  const player = await db().standing.findFirst({
    where: {
      difficulty,
      period: ALL_TIME,
      hidden: false,
      provisional: false,
      score: { lte: score },
      OR: [{ score: { lt: score } }, { games: { gt: games } }, { games, reachedAt: { lt: reachedAt } }],
    },
    orderBy: [{ score: "desc" }, { games: "asc" }, { reachedAt: "desc" }],
    include: { player: { select: { name: true } } },
  });
  const marker = markersOn(difficulty).findLast((one) => one.score <= score);
  if (player && player.score >= (marker?.score ?? 0))
    return { name: player.player.name ?? "", score: player.score };
  return marker ?? null;
}

/** Null unless it is the player's latest finished game on its leaderboard, since the board has moved on from any other. */
export async function getMovement(viewer: Viewer | null, gameId: string) {
  const game = await requireOwnGame(viewer, gameId);
  const difficulty = DIFFICULTIES.find((one) => one === game.difficulty);
  if (!viewer || !difficulty) return null;
  const key = { playerId: viewer.id, difficulty, period: ALL_TIME };
  const [latest, ...earlier] = await latestRankedGames(db(), viewer.id, difficulty, RECENT_GAMES + 1);
  const line = await db().standing.findUnique({ where: { playerId_difficulty_period: key } });
  if (latest?.id !== gameId || !line) return null;

  const old = earlier.length > 0 ? { ...line, ...figuresFrom(earlier, line.games - 1, key) } : null;
  const oldRank = old && (await shownRankOf(old));
  // Counted on today's board, the old line would be behind the player's own new one.
  const ownLinesAhead = old && line.score <= old.score ? 1 : 0;
  return {
    before: old && { score: old.score, rank: oldRank && oldRank - ownLinesAhead },
    after: { score: line.score, rank: await shownRankOf(line) },
    gamesLeft: gamesLeftToSettle(line),
    next: await nextToPass(line, difficulty),
  };
}
