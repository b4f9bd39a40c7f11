import { setImmediate as letOthersRun } from "node:timers/promises";
import type { GameKind, Prisma } from "@jotto/database";
import type { Mode, Status } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { kindOf } from "@/server/games/kind";
import { findGames, listedGamesOf, type StoredGame } from "@/server/games/store";
import { summarise } from "@/server/games/view";
import { db } from "@/server/platform/runtime";
import { opponentsIn } from "@/server/rivals/rivals";

const PAGE_SIZE = 20;
const EXPORT_BATCH = 200;

export interface HistoryQuery {
  /** The id of the last game on the page before. */
  readonly cursor?: string | null;
  readonly kind?: GameKind;
  readonly mode?: Mode;
  readonly status?: Status;
  /** A list's id, or null for the built-in words. */
  readonly listId?: string | null;
}

export const NEWEST_FIRST = [
  { startedAt: "desc" },
  { id: "desc" },
] satisfies Prisma.GameOrderByWithRelationInput[];

/** Reorders games that were read `NEWEST_FIRST` by when they ended. Ties stay in the order in which they began. */
export const inOrderOfEnding = <Game extends { movedAt: Date }>(games: readonly Game[]): Game[] =>
  games.toReversed().sort((a, b) => a.movedAt.getTime() - b.movedAt.getTime());

/** The games that come after this one, newest first. */
export const olderThan = (last: { id: string; startedAt: Date } | null | undefined) =>
  last && {
    startedAt: { lte: last.startedAt },
    OR: [{ startedAt: { lt: last.startedAt } }, { id: { lt: last.id } }],
  };

async function pageOfGames(
  playerId: string,
  { cursor, kind, mode, status, listId }: HistoryQuery,
  size: number,
): Promise<StoredGame[]> {
  const last = cursor ? await db().game.findFirst({ where: { id: cursor, playerId } }) : null;
  const words = listId === null ? { listName: null } : { listId };
  return findGames({
    where: { ...listedGamesOf(playerId), kind, mode, status, ...words, ...olderThan(last) },
    orderBy: NEWEST_FIRST,
    take: size,
  });
}

export async function listHistory(viewer: Viewer | null, query: HistoryQuery) {
  const games = viewer ? await pageOfGames(viewer.id, query, PAGE_SIZE + 1) : [];
  const page = games.slice(0, PAGE_SIZE);
  const opponentIn = await opponentsIn(viewer?.id ?? "", page);
  return {
    games: page.map((game) => ({ ...summarise(game), opponent: opponentIn(game) })),
    nextCursor: games.length > PAGE_SIZE ? (page.at(-1)?.id ?? null) : null,
  };
}

/** The player's own lists, and the ready ones, that they have played. */
export async function listsPlayedBy(viewer: Viewer | null) {
  if (!viewer) return [];
  return db().wordList.findMany({
    where: { OR: [{ ownerId: viewer.id }, { ownerId: null }], games: { some: { playerId: viewer.id } } },
    select: { id: true, name: true },
    orderBy: { name: "asc" },
  });
}

const WITHHELD_NOTE =
  "The word and your guesses are left out while others can still play it. Export again in two days.";

/** Files get passed around, so a game that others may still be playing keeps its words back. */
function exportedGame(game: StoredGame, alias: string | null | undefined) {
  const { id, startedAt, kind, mode, difficulty, strategy, rules, status, secret, turns, ...rest } =
    summarise(game);
  const { listName: list, outcome, ending, clues, offline } = rest;
  const words =
    kindOf(game).stillOpenTo?.(game) === "anyone"
      ? { secret: null, turns: [], note: WITHHELD_NOTE }
      : { secret, turns, note: null };
  const setup = {
    id,
    startedAt,
    kind,
    mode,
    difficulty,
    strategy,
    rules,
    list,
    offline,
    playedAs: alias ?? rest.alias,
  };
  return { ...setup, status, outcome, ending, guesses: turns.length, clues, ...words };
}

/** Every game, as its player may see it, a batch at a time. */
export async function* exportedGames(viewer: Viewer | null) {
  const aliases = new Map<unknown, string | null | undefined>();
  for (let last: StoredGame | undefined; viewer; await letOthersRun()) {
    const where = { ...listedGamesOf(viewer.id), ...olderThan(last) };
    const games = await findGames({ where, orderBy: NEWEST_FIRST, take: EXPORT_BATCH });
    if (games.length === 0) return;
    last = games.at(-1);
    for (const game of games) {
      const key = game.pupilId ?? game.seat?.pupilId;
      if (key && !aliases.has(key)) aliases.set(key, await kindOf(game).aliasOf?.(game));
    }
    yield games.map((game) => exportedGame(game, aliases.get(game.pupilId ?? game.seat?.pupilId)));
  }
}
