// How a match of any kind comes to be, changes hands, and is cleared away.
import type { Game, Prisma, Transaction } from "@jotto/database";
import { now } from "@/server/platform/runtime";
import { requireRoomToHost } from "../accounts/allowance";
import { kindsThat } from "../games/kind-table";
import type { MatchSettings } from "../games/match-settings";
import { callOff, findMatches, forfeit } from "./turns";

type NewMatch = Omit<Prisma.MatchCreateManyInput, "status" | "settings" | "createdAt" | "movedAt"> & {
  settings?: MatchSettings;
};

/** Does nothing when another request has just made it, as a day's word or a list's link. */
export async function createMatch(
  tx: Transaction,
  match: NewMatch,
  status: "waiting" | "playing" = "playing",
) {
  if (match.hostId) await requireRoomToHost(tx, match.hostId, status === "waiting");
  const data = { ...match, status, createdAt: now(), movedAt: now() };
  await tx.match.createMany({ data, skipDuplicates: true });
}

/** Every match that a player hosts or has played in. */
export const matchesOf = (playerId: string) => (tx: Transaction) => tx.$queryRaw<{ id: string }[]>`
  SELECT id FROM "Match" WHERE "hostId" = ${playerId}
  UNION SELECT "matchId" FROM "Seat" WHERE "playerId" = ${playerId} OR "deviceId" = ${playerId}
  UNION SELECT "matchId" FROM "Game" JOIN "Seat" seat ON seat.id = "seatId" WHERE "Game"."playerId" = ${playerId}`;

/** Ends the locked matches in which others would wait for this player's turn: all, or those against `rivalId`. */
export async function walkOut(tx: Transaction, playerId: string, rivalId = playerId): Promise<void> {
  const seated = [playerId, rivalId].map((id) => ({ seats: { some: { playerId: id } } }));
  const where = { kind: { in: kindsThat("takesTurns") }, status: { not: "finished" as const }, AND: seated };
  for (const match of await findMatches({ where }, tx)) {
    const seat = match.seats.find((seat) => seat.playerId === playerId);
    if (match.status === "waiting") await callOff(tx, match);
    else if (seat) await forfeit(tx, match, seat, "left");
  }
}

/** A try with guesses comes first, then one that has ended, and then the earlier. */
const byClaimToCount = (a: Game, b: Game) =>
  Math.sign(b.guesses) - Math.sign(a.guesses) ||
  (a.guesses === 0 ? Number(a.status === "playing") - Number(b.status === "playing") : 0) ||
  a.startedAt.getTime() - b.startedAt.getTime();

/** Gives one player's seats and matches to another. Where both have a seat, only one goes on counting. */
export async function handOverSeats(tx: Transaction, fromId: string, toId: string): Promise<void> {
  await walkOut(tx, fromId, toId);
  const seatsOf = (playerId: string, matchId?: string) =>
    tx.seat.findMany({
      where: { playerId, matchId, counts: true },
      include: { games: { orderBy: { startedAt: "asc" } } },
    });
  for (const theirs of await seatsOf(fromId)) {
    const [own] = await seatsOf(toId, theirs.matchId);
    if (!own) continue;
    const [a, b] = [own.games[0], theirs.games[0]];
    const spare = (a && b ? byClaimToCount(a, b) > 0 : b) ? own : theirs;
    const where = { id: spare.id };
    // Left open, an untouched try would be a second chance at the word.
    if (spare.games.every(({ guesses, status }) => guesses === 0 && status === "playing"))
      await tx.seat.delete({ where });
    else await tx.seat.update({ where, data: { counts: false } });
  }
  await tx.seat.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });
  await tx.match.updateMany({ where: { hostId: fromId }, data: { hostId: toId } });
}

/** Deletes those of these matches that nobody is left to look at. A day's word is everybody's, and stays. */
export async function clearDeserted(tx: Transaction, ids: string[]): Promise<void> {
  const held = { playerId: { not: null } };
  const seats = { none: { OR: [held, { games: { some: held } }] } };
  await tx.match.deleteMany({ where: { id: { in: ids }, hostId: null, day: null, seats } });
}
