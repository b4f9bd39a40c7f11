// Matches in which everybody has one try at the same word.
import type { Match, Prisma, Seat, Transaction } from "@jotto/database";
import { newPlayerGame, statusOf, type Rules } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { isOwnAndOver, maySeeSecret, type SecretAccess } from "@/server/games/kind";
import { findGames, fromRow, insertGame, stopGames } from "@/server/games/store";
import { isSolved } from "@/server/games/totals";
import { turnsForOthers } from "@/server/games/view";
import { newId } from "@/server/platform/ids";
import { db } from "@/server/platform/runtime";
import { commit } from "@/server/platform/transactions";
import { personAt } from "./seats";

const MOST_ROWS = 100;

/** A database constraint sets these three columns together or not at all. */
export const wordOf = (match: Match) =>
  match as unknown as { secret: string; rules: Rules; dictionaryId: string };

export async function getTry(viewer: Viewer | null, matchId: string, tx?: Transaction) {
  if (!viewer) return null;
  const [game] = await findGames({ where: { seat: { matchId, playerId: viewer.id } } }, tx);
  return game ?? null;
}

/** Starts the player's one try, or gives the one that they have already begun. */
export async function startTry(
  player: Viewer,
  match: Match,
  seatFields: Partial<Pick<Seat, "name" | "timeZone" | "late">>,
) {
  const { secret, rules, dictionaryId } = wordOf(match);
  return commit({ player: player.id }, async (tx) => {
    const begun = await getTry(player, match.id, tx);
    if (begun) return { id: begun.id };
    const seat = await tx.seat.create({
      data: { id: newId(), matchId: match.id, playerId: player.id, ...seatFields },
    });
    const row = { id: newId(), playerId: player.id, seatId: seat.id, kind: match.kind, dictionaryId };
    return insertGame(tx, row, newPlayerGame(rules, secret));
  });
}

/** A try is stopped when its player turns out to have another, which may still be open. */
export const isPlayedOut = (access: SecretAccess): boolean =>
  isOwnAndOver(access) && access.game?.status !== "stopped";

/** Left open, a try that is given up at a sign-in would be a second chance at the word. */
export async function leaveTries(tx: Transaction, seats: Prisma.SeatWhereInput): Promise<void> {
  await tx.seat.deleteMany({ where: { ...seats, games: { every: { status: "playing", guesses: 0 } } } });
  await stopGames(tx, { seat: seats });
}

const countedIn = ({ id }: Match) => ({ seat: { matchId: id, counts: true, late: false } });

/** How many have finished, and how many of them solved it in each number of guesses. It names nobody. */
export async function tallyOf(match: Match) {
  const groups = await db().game.groupBy({
    by: ["status", "guesses"],
    where: { ...countedIn(match), status: { notIn: ["playing", "stopped"] } },
    _count: true,
    orderBy: { guesses: "asc" },
  });
  return {
    players: groups.reduce((sum, { _count }) => sum + _count, 0),
    solvedIn: groups.filter(isSolved).map(({ guesses, _count }) => ({ guesses, players: _count })),
  };
}

/** Everyone's finished tries, best first. They give the word away, so it is null for whoever may not see that. */
export async function resultsOf(viewer: Viewer | null, match: Match) {
  if (!maySeeSecret(viewer?.id, { kind: match.kind, match, game: await getTry(viewer, match.id) }))
    return null;
  const include = { player: { select: { name: true } }, seat: { select: { name: true, playerId: true } } };
  const solved = await db().game.findMany({
    where: { ...countedIn(match), status: "solved" },
    include,
    orderBy: [{ guesses: "asc" }, { movedAt: "asc" }],
    take: MOST_ROWS,
  });
  const unsolved = await db().game.findMany({
    where: { ...countedIn(match), status: { notIn: ["playing", "stopped", "solved"] } },
    include,
    orderBy: { movedAt: "asc" },
    take: MOST_ROWS - solved.length,
  });
  return {
    ...(await tallyOf(match)),
    rows: [...solved, ...unsolved].map(fromRow).map(({ seat, player, state }) => ({
      ...personAt({ name: seat?.name ?? null, holder: "player", player }),
      you: seat?.playerId === viewer?.id,
      status: statusOf(state),
      turns: turnsForOthers(state),
    })),
  };
}
