import type { Game as GameRow, Match, Prisma, Seat, Transaction } from "@jotto/database";
import { resign, statusOf, stop, turnsOf, type Game, type PlayerGame } from "@jotto/engine";
import { announceChange } from "@/server/platform/events";
import { Problem } from "@/server/platform/problem";
import { clockTime, db, now, runtime } from "@/server/platform/runtime";
import { shifted } from "@/server/platform/time";
import { oneRow, withLocks } from "@/server/platform/transactions";
import { requireRoomForGames } from "../accounts/allowance";
import type { Viewer } from "../accounts/sessions";
import { KINDS, kindsThat } from "./kind-table";
import type { Misspelt } from "./progress";
import { isRoundOver } from "./rounds";
import type { GameChoice } from "./words";

/** "in" is at least once, "once" exactly once, and "twice" at least twice. */
export const MARKS = ["out", "in", "maybe", "once", "twice"] as const;
export type Mark = (typeof MARKS)[number];

interface GameJson {
  state: Game;
  marks: Partial<Record<string, Mark>>;
  choice: GameChoice | null;
  misspellings: Misspelt[];
}

/** The one place where a game's JSON gets its types. */
export const fromRow = <Row extends GameRow>(row: Row) =>
  row as unknown as Omit<Row, keyof GameJson> & GameJson;

/** It holds the secret, so only `view.ts` may turn it into a response. */
export type StoredGame = Omit<GameRow, keyof GameJson> &
  GameJson & { seat: (Seat & { match: Match }) | null };

const include = { seat: { include: { match: true } } };

export async function findGames(
  query: Pick<Prisma.GameFindManyArgs, "where" | "orderBy" | "take">,
  tx: Transaction = db(),
): Promise<StoredGame[]> {
  return (await tx.game.findMany({ ...query, include })).map(fromRow);
}

/** Leaves out the games of a match whose seats are still taking turns. */
export const WITHIN_REACH = {
  OR: [{ kind: { notIn: kindsThat("takesTurns") } }, { seat: { outcome: { not: null } } }],
} satisfies Prisma.GameWhereInput;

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

/** Writes the next state, or gives null when another request has written since `game` was read. */
export async function saveGame(game: StoredGame, state: Game, tx?: Transaction): Promise<StoredGame | null> {
  const data = { ...columnsOf(state), revision: game.revision + 1 };
  const onEnd = data.status === "playing" ? undefined : KINDS[game.kind].onEnd;
  const [match, { onChange }] = [game.seat?.match, KINDS[game.kind]];

  async function write(tx: Transaction) {
    const { count } = await tx.game.updateMany({ where: { id: game.id, revision: game.revision }, data });
    if (count === 0) return null;
    const saved = { ...game, ...data, state };
    await onChange?.(tx, game);
    await onEnd?.(tx, game, match);
    if (KINDS[game.kind].watched) await announceChange(tx, [match?.hostId]);
    // An ending can change the match, and with it what may be shown.
    const [ended] = onEnd && match ? await findGames({ where: { id: game.id } }, tx) : [];
    return ended ?? saved;
  }
  if (tx || !(onEnd ?? onChange)) return write(tx ?? db());
  return withLocks({ player: game.playerId, matches: match && oneRow(match.id) }, write);
}

/** A player's own move may get in first, and the game is then read again. */
export async function stopGames(tx: Transaction, where: Prisma.GameWhereInput): Promise<void> {
  for (let open; (open = await findGames({ where: { ...where, status: "playing" } }, tx)).length > 0;)
    for (const game of open) await saveGame(game, stop(game.state as PlayerGame), tx);
}

const abandonedBefore = (kind: GameRow["kind"]) => shifted(clockTime(), -(KINDS[kind].abandonedAfter ?? 0));

function endedByTime({ kind, status, movedAt, round, seat, state }: StoredGame): Game | null {
  if (status !== "playing") return null;
  if (round && seat && isRoundOver(seat.match, round)) return stop(state as PlayerGame);
  return KINDS[kind].abandonedAfter && movedAt <= abandonedBefore(kind) ? resign(state) : null;
}

/** The viewer's game as it stands now. Another player's looks just like one that does not exist. */
export async function requireOwnGame(viewer: Viewer | null, id: string): Promise<StoredGame> {
  const row = viewer && (await db().game.findUnique({ where: { id } }));
  // Asked apart, so that a move in a game played alone does not pay for it.
  const seat = row?.seatId
    ? await db().seat.findUnique({ where: { id: row.seatId }, ...include.seat })
    : null;
  if (!row || row.playerId !== viewer.id || (KINDS[row.kind].takesTurns && !seat?.outcome))
    throw new Problem("NOT_FOUND", "There is no such game.");
  const game = fromRow({ ...row, seat });
  const ended = endedByTime(game);
  return ended ? ((await saveGame(game, ended)) ?? requireOwnGame(viewer, id)) : game;
}

/** For the games whose players never come back. */
export async function giveUpAbandonedGames(): Promise<void> {
  for (const kind of kindsThat("abandonedAfter")) {
    // Such a game is on a board, and the open ones of those have an index.
    const open = { kind, status: "playing", difficulty: { not: null } };
    for (const game of await findGames({
      where: { ...open, movedAt: { lte: abandonedBefore(kind) } },
      take: 1000,
    })) {
      await saveGame(game, resign(game.state));
      // The embedded database answers without yielding, and would keep requests waiting.
      await new Promise(setImmediate);
    }
  }
}
