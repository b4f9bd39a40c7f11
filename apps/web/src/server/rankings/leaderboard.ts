import type { Standing } from "@jotto/database";
import { IN_THE_RANKINGS } from "@jotto/database/operator";
import { DIFFICULTIES, type Difficulty } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { db, now } from "@/server/platform/runtime";
import { markersOn } from "./markers";
import { rankOf } from "./rank";
import { ratedDuelsOf, ratingHistoryOf, ratingLineOf, topRatings } from "./ratings";
import { ALL_TIME, costOf, gamesLeftToSettle, latestRankedGames, RECENT_GAMES, weekOf } from "./standings";

const PAGE_SIZE = 50;

const lineOf = (
  { playerId, period, score, games, provisional }: Standing,
  name: string | null,
  rank: number,
) => ({
  rank,
  name: name ?? "",
  playerId,
  score,
  games,
  provisional,
  gamesLeft: gamesLeftToSettle({ games, period }),
});

/** Who keeps the viewer off the leaderboards, if anyone does. */
async function whoHides(viewer: Viewer | null) {
  const player = viewer?.name ? await db().player.findUnique({ where: { id: viewer.id } }) : null;
  if (player?.hiddenByOperator) return "operator" as const;
  return player?.offBoards ? ("self" as const) : null;
}

export async function getLeaderboard(
  viewer: Viewer | null,
  { difficulty, period }: { difficulty: Difficulty; period: "all" | "week" },
) {
  const leaderboard = { difficulty, period: period === "all" ? ALL_TIME : weekOf(now()), hidden: false };
  const top = await db().standing.findMany({
    where: leaderboard,
    orderBy: [
      { provisional: "asc" },
      { score: "asc" },
      { games: "desc" },
      { reachedAt: "asc" },
      { playerId: "asc" },
    ],
    take: PAGE_SIZE,
    include: { player: { select: { name: true } } },
  });
  const rows = top.map((standing, index) => lineOf(standing, standing.player.name, index + 1));
  const own = viewer && (await db().standing.findFirst({ where: { ...leaderboard, playerId: viewer.id } }));
  const me =
    own && (rows.find((row) => row.playerId === own.playerId) ?? lineOf(own, viewer.name, await rankOf(own)));
  return { rows, markers: markersOn(difficulty), me, hiddenBy: own ? null : await whoHides(viewer) };
}

export async function getRatings(viewer: Viewer | null) {
  const me = viewer && (await ratingLineOf(viewer));
  return { rows: await topRatings(PAGE_SIZE), me, hiddenBy: me ? null : await whoHides(viewer) };
}

/** The leaderboard that the viewer last played for. */
export async function leaderboardFor(viewer: Viewer | null): Promise<Difficulty | "duels"> {
  const playerId = viewer?.id ?? "";
  const standing = await db().standing.findFirst({ where: { playerId }, orderBy: { reachedAt: "desc" } });
  const duel = await db().ratingChange.findFirst({ where: { playerId }, orderBy: { at: "desc" } });
  if (duel && (!standing || duel.at > standing.reachedAt)) return "duels";
  return DIFFICULTIES.find((level) => level === standing?.difficulty) ?? "easy";
}

/** The games that a player's score is made of, newest first. */
async function rankedGamesOf(playerId: string, difficulty: Difficulty) {
  const games = await latestRankedGames(db(), playerId, difficulty);
  return games.map((game) => ({
    at: game.movedAt.toISOString(),
    solved: game.status === "solved",
    cost: costOf(game, difficulty),
  }));
}

/** What anyone may know of a player: their name, and their ranked and rated results. It holds no word that they played. */
export async function getProfile(playerId: string) {
  const player = await db().player.findFirst({
    where: { id: playerId, ...IN_THE_RANKINGS },
    include: { standings: { where: { period: ALL_TIME } } },
  });
  if (!player?.name) throw new Problem("no-such-player");
  const boards = [];
  for (const difficulty of DIFFICULTIES) {
    const standing = player.standings.find((line) => line.difficulty === difficulty);
    if (!standing) continue;
    const line = lineOf(standing, player.name, await rankOf(standing));
    boards.push({ difficulty, ...line, latest: await rankedGamesOf(playerId, difficulty) });
  }
  const line = await ratingLineOf(player);
  const duels = line && {
    ...line,
    history: await ratingHistoryOf(playerId),
    latest: await ratedDuelsOf(playerId, RECENT_GAMES),
  };
  return { name: player.name, joinedAt: player.createdAt.toISOString(), boards, duels };
}
