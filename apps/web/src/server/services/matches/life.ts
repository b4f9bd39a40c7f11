// How a match of any kind comes to be, changes hands, and is cleared away.
import type { Game, Prisma, Transaction } from "@jotto/database";
import { now } from "@/server/platform/runtime";
import { requireRoomToHost } from "../accounts/allowance";
import { kindsThat } from "../games/kind-table";
import type { MatchSettings } from "../games/match-settings";
import { stopGames } from "../games/store";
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

const hasEnded = ({ status }: Game) => status !== "playing";

/** A try that has ended in the account is never displaced. Else it is one that has ended, has guesses, or began first. */
function displaces(guests: Game | undefined, accounts: Game | undefined): boolean {
  if (!guests || !accounts) return guests !== undefined;
  if (hasEnded(accounts) || hasEnded(guests)) return !hasEnded(accounts);
  if (accounts.guesses === 0 || guests.guesses === 0) return guests.guesses > 0;
  return guests.startedAt < accounts.startedAt;
}

/** Gives a guest's seats and matches to an account. Where both have a seat, only one goes on counting. */
export async function handOverSeats(tx: Transaction, guestId: string, accountId: string): Promise<void> {
  await walkOut(tx, guestId, accountId);
  const seatsOf = (playerId: string, matchId?: string) =>
    tx.seat.findMany({
      where: { playerId, matchId, counts: true },
      include: { games: { orderBy: { startedAt: "asc" } } },
    });
  for (const guests of await seatsOf(guestId)) {
    const [accounts] = await seatsOf(accountId, guests.matchId);
    if (!accounts) continue;
    const { id, games } = displaces(guests.games[0], accounts.games[0]) ? accounts : guests;
    // Left open, the spare would be a second try at the word.
    if (games.every((game) => game.guesses === 0 && !hasEnded(game))) await tx.seat.delete({ where: { id } });
    else {
      await tx.seat.update({ where: { id }, data: { counts: false } });
      await stopGames(tx, { seatId: id });
    }
  }
  await tx.seat.updateMany({ where: { playerId: guestId }, data: { playerId: accountId } });
  await tx.match.updateMany({ where: { hostId: guestId }, data: { hostId: accountId } });
}

/** Deletes those of these matches that nobody is left to look at. A day's word is everybody's, and stays. */
export async function clearDeserted(tx: Transaction, ids: string[]): Promise<void> {
  const held = { playerId: { not: null } };
  const seats = { none: { OR: [held, { games: { some: held } }] } };
  await tx.match.deleteMany({ where: { id: { in: ids }, hostId: null, day: null, seats } });
}
