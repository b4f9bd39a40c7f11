import type { Game as GameRow, Prisma, Transaction } from "@jotto/database";
import { statusOf, stop, turnsOf, type Game, type PlayerGame } from "@jotto/engine";
import { requireRoomForGames } from "@/server/accounts/allowance";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { announceChange } from "@/server/platform/events";
import { db, now, runtime } from "@/server/platform/runtime";
import { oneRow, withLocks } from "@/server/platform/transactions";
import { kindOf, kindsWhere } from "./kind";
import type { GameChoice } from "@/shared/choice";

/** "in" is at least once, "once" exactly once, and "twice" at least twice. */
export const MARKS = ["out", "in", "maybe", "once", "twice"] as const;
export type Mark = (typeof MARKS)[number];

export type Misspelt = { readonly typed: string; readonly word: string };

interface GameJson {
  state: Game;
  marks: Partial<Record<string, Mark>>;
  choice: GameChoice | null;
  misspellings: Misspelt[];
  stumpOutcome: "won" | "lost" | null;
}

/** The one place where a game's JSON gets its types. */
export const fromRow = <Row extends GameRow>(row: Row) =>
  row as unknown as Omit<Row, keyof GameJson> & GameJson;

const include = { seat: { include: { match: true } }, assignment: { include: { class: true } } } as const;

/** It holds the secret, so only `view.ts` may turn it into a response. */
export type StoredGame = Omit<Prisma.GameGetPayload<{ include: typeof include }>, keyof GameJson> & GameJson;

export async function findGames(
  query: Pick<Prisma.GameFindManyArgs, "where" | "orderBy" | "take">,
  tx: Transaction = db(),
): Promise<StoredGame[]> {
  return (await tx.game.findMany({ ...query, include })).map(fromRow);
}

/** The games that appear in a player's own lists. */
export const listedGamesOf = (playerId: string) =>
  ({
    playerId,
    NOT: { kind: { in: kindsWhere(({ listedAsMatch }) => listedAsMatch) }, seat: { outcome: null } },
  }) satisfies Prisma.GameWhereInput;

const columnsOf = (state: Game) => ({
  state: state as unknown as Prisma.InputJsonObject,
  mode: state.mode,
  status: statusOf(state),
  guesses: turnsOf(state).length,
  movedAt: now(),
});

export const lexiconFor = (game: Pick<StoredGame, "dictionaryId" | "extraGuessesId" | "state">) =>
  runtime().dictionaries.lexicon(game, game.state.rules);

type NewGame = Omit<Prisma.GameCreateManyInput, "startedAt" | keyof ReturnType<typeof columnsOf>>;

/** The caller has locked the player. */
export async function insertGame(tx: Transaction, game: NewGame, state: Game): Promise<{ id: string }> {
  await insertGames(tx, [game], state);
  return { id: game.id };
}

/** The same game for many seats, all begun at one instant. */
export async function insertGames(tx: Transaction, games: NewGame[], state: Game): Promise<void> {
  await requireRoomForGames(
    tx,
    games.map(({ playerId }) => playerId),
  );
  for (const { kind } of games) runtime().metrics.games.inc({ kind });
  const shared = { ...columnsOf(state), startedAt: now() };
  await tx.game.createMany({ data: games.map((game) => ({ ...game, ...shared })) });
}

/** Writes the next state. False when another request has written since `game` was read. */
export async function saveGame(tx: Transaction, game: StoredGame, state: Game): Promise<boolean> {
  const data = { ...columnsOf(state), revision: game.revision + 1 };
  const { count } = await tx.game.updateMany({ where: { id: game.id, revision: game.revision }, data });
  if (count === 0) return false;
  const { onEnd, watcherOf } = kindOf(game);
  if (data.status !== "playing") await onEnd?.(tx, game);
  await announceChange(tx, [watcherOf?.(game)]);
  return true;
}

/** Saves a move and runs its kind's hooks. Gives the saved game, or null if another request wrote first. */
export async function saveMove(game: StoredGame, next: Game): Promise<StoredGame | null> {
  const { onMove, onEnd } = kindOf(game);
  const afterSave = await onMove?.(game, next);
  const runsOnEnd = onEnd !== undefined && statusOf(next) !== "playing";
  // With no hook to run, the move is one statement and needs no transaction.
  if (!afterSave && !runsOnEnd) {
    const saved = { ...game, ...columnsOf(next), state: next, revision: game.revision + 1 };
    return (await saveGame(db(), game, next)) ? saved : null;
  }

  const matches = game.seat ? oneRow(game.seat.matchId) : undefined;
  return withLocks({ player: game.playerId, matches }, async (tx) => {
    if (!(await saveGame(tx, game, next))) return null;
    await afterSave?.(tx);
    // The hooks may have changed the match, and with it what may be shown.
    return (await findGames({ where: { id: game.id } }, tx))[0] ?? null;
  });
}

/** Stops the open games. It loops because a player's own move may be saved first. */
export async function stopGames(tx: Transaction, where: Prisma.GameWhereInput): Promise<void> {
  for (;;) {
    const open = await findGames({ where: { ...where, status: "playing" } }, tx);
    if (open.length === 0) return;
    for (const game of open) await saveGame(tx, game, stop(game.state as PlayerGame));
  }
}

async function readGame(id: string): Promise<StoredGame | undefined> {
  const row = await db().game.findUnique({ where: { id } });
  // A move in a game played alone does not pay for the joins.
  if (row?.seatId ?? row?.assignmentId) return (await findGames({ where: { id } }))[0];
  return row ? fromRow({ ...row, seat: null, assignment: null }) : undefined;
}

/** The viewer's game as it stands now. Another player's looks just like one that does not exist. */
export async function requireOwnGame(viewer: Viewer | null, id: string): Promise<StoredGame> {
  const game = viewer && (await readGame(id));
  if (!game || game.playerId !== viewer.id) throw new Problem("no-such-game");
  const hasChanged = game.status === "playing" && (await kindOf(game).settle?.(game));
  return hasChanged ? requireOwnGame(viewer, id) : game;
}
