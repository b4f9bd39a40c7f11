import type { Prisma } from "@jotto/database";
import type { Mode, Status } from "@jotto/engine";
import { db } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { fromRow, type StoredGame } from "../games/store";
import { summarise } from "../games/view";

const PAGE_SIZE = 20;

export interface HistoryQuery {
  /** The id of the last game on the page before. */
  readonly cursor?: string | null;
  readonly mode?: Mode;
  readonly status?: Status;
  /** A list's id, or null for the built-in words. */
  readonly listId?: string | null;
}

export async function pageOfGames(
  playerId: string,
  { cursor, mode, status, listId }: HistoryQuery,
  size: number,
): Promise<StoredGame[]> {
  const last = cursor ? await db().game.findFirst({ where: { id: cursor, playerId } }) : null;
  const older: Prisma.GameWhereInput | null = last && {
    startedAt: { lte: last.startedAt },
    OR: [{ startedAt: { lt: last.startedAt } }, { id: { lt: last.id } }],
  };
  const rows = await db().game.findMany({
    where: { playerId, mode, status, ...(listId === null ? { listName: null } : { listId }), ...older },
    orderBy: [{ startedAt: "desc" }, { id: "desc" }],
    take: size,
  });
  return rows.map(fromRow);
}

export async function listHistory(viewer: Viewer | null, query: HistoryQuery) {
  const games = viewer ? await pageOfGames(viewer.id, query, PAGE_SIZE + 1) : [];
  const page = games.slice(0, PAGE_SIZE);
  return {
    games: page.map(summarise),
    nextCursor: games.length > PAGE_SIZE ? (page.at(-1)?.id ?? null) : null,
  };
}
