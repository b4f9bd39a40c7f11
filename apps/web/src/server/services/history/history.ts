import type { Prisma } from "@jotto/database";
import type { Mode, Status } from "@jotto/engine";
import { db } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { KINDS } from "../games/kind-table";
import { findGames, WITHIN_REACH, type StoredGame } from "../games/store";
import { summarise } from "../games/view";

const PAGE_SIZE = 20;
const EXPORT_BATCH = 500;

export interface HistoryQuery {
  /** The id of the last game on the page before. */
  readonly cursor?: string | null;
  readonly mode?: Mode;
  readonly status?: Status;
  /** A list's id, or null for the built-in words. */
  readonly listId?: string | null;
}

async function pageOfGames(
  playerId: string,
  { cursor, mode, status, listId }: HistoryQuery,
  size: number,
): Promise<StoredGame[]> {
  const last = cursor ? await db().game.findFirst({ where: { id: cursor, playerId } }) : null;
  const older: Prisma.GameWhereInput | null = last && {
    startedAt: { lte: last.startedAt },
    OR: [{ startedAt: { lt: last.startedAt } }, { id: { lt: last.id } }],
  };
  const words = listId === null ? { listName: null } : { listId };
  return findGames({
    where: { playerId, mode, status, ...words, ...older, AND: WITHIN_REACH },
    orderBy: [{ startedAt: "desc" }, { id: "desc" }],
    take: size,
  });
}

export async function listHistory(viewer: Viewer | null, query: HistoryQuery) {
  const games = viewer ? await pageOfGames(viewer.id, query, PAGE_SIZE + 1) : [];
  const page = games.slice(0, PAGE_SIZE);
  return {
    games: page.map(summarise),
    nextCursor: games.length > PAGE_SIZE ? (page.at(-1)?.id ?? null) : null,
  };
}

/** Files get passed around, so a game that others may still be playing keeps its words back. */
function exported(game: StoredGame) {
  const { id, startedAt, kind, mode, difficulty, strategy, rules, status, secret, turns, ...rest } =
    summarise(game);
  const { listName: list, alias: playedAs, outcome, ending, clues } = rest;
  const { keptOutOfFiles, isInPlay } = KINDS[kind];
  const words =
    keptOutOfFiles && game.seat && isInPlay?.(game.seat.match)
      ? { secret: null, turns: [] }
      : { secret, turns };
  const setup = { id, startedAt, kind, mode, difficulty, strategy, rules, list, playedAs };
  return { ...setup, status, outcome, ending, guesses: turns.length, clues, ...words };
}

/** Every game, as its player may see it. */
export async function exportedGames(playerId: string) {
  const all: ReturnType<typeof exported>[] = [];
  for (;;) {
    const games = await pageOfGames(playerId, { cursor: all.at(-1)?.id }, EXPORT_BATCH);
    all.push(...games.map(exported));
    if (games.length < EXPORT_BATCH) return all;
  }
}
