// How a match of any kind comes to be, is left, changes hands, and is cleared away.
import type { Match, Prisma, Seat, Transaction } from "@jotto/database";
import type { Game as GameRow } from "@jotto/database";
import { requireRoomToHost } from "@/server/accounts/allowance";
import { everyKind } from "@/server/games/kind";
import type { PlaySettings } from "@/server/games/settings";
import { announceChange } from "@/server/platform/events";
import { clockTime, now } from "@/server/platform/runtime";

type NewMatch = Omit<Prisma.MatchCreateManyInput, "status" | "settings" | "createdAt" | "movedAt"> & {
  settings?: PlaySettings;
};

/** Does nothing when another request has just made it, as a day's word. */
export async function createMatch(
  tx: Transaction,
  match: NewMatch,
  status: "waiting" | "playing" = "playing",
) {
  if (match.hostId) await requireRoomToHost(tx, match.hostId, status === "waiting");
  const data = { ...match, status, createdAt: now(), movedAt: now() };
  await tx.match.createMany({ data, skipDuplicates: true });
}

export const isOverdue = ({ deadline }: Match): boolean => deadline !== null && deadline <= clockTime();

/** Tells its host and everybody at a seat that it has changed. */
export async function announceMatchChange(tx: Transaction, { id, hostId }: Match): Promise<void> {
  const seats = await tx.seat.findMany({ where: { matchId: id }, select: { playerId: true } });
  await announceChange(tx, [hostId, ...seats.map(({ playerId }) => playerId)]);
}

/** Every match that a player hosts or has played in. */
export const matchesOf = (playerId: string) => (tx: Transaction) => tx.$queryRaw<{ id: string }[]>`
  SELECT id FROM "Match" WHERE "hostId" = ${playerId}
  UNION SELECT "matchId" FROM "Seat" WHERE "playerId" = ${playerId}
  UNION SELECT "matchId" FROM "Game" JOIN "Seat" seat ON seat.id = "seatId" WHERE "Game"."playerId" = ${playerId}`;

/** Takes the players out of seats in locked matches. Whatever those seats have won or lost stays. */
export async function leaveSeats(tx: Transaction, seats: Prisma.SeatWhereInput): Promise<void> {
  for (const [kind, { match }] of everyKind()) await match?.onLeave(tx, { ...seats, match: { kind } });
  await tx.seat.updateMany({ where: seats, data: { playerId: null } });
}

const hasEnded = ({ status }: GameRow) => status !== "playing";

/**
 * Whether the guest's game replaces the account's. The account's stays if it has ended. Otherwise the one kept is the
 * one that has ended, or else has guesses, or else began first.
 */
function displaces(guests: GameRow | undefined, accounts: GameRow | undefined): boolean {
  if (!guests || !accounts) return guests !== undefined;
  if (hasEnded(accounts) || hasEnded(guests)) return !hasEnded(accounts);
  if (accounts.guesses === 0 || guests.guesses === 0) return guests.guesses > 0;
  return guests.startedAt < accounts.startedAt;
}

/** Gives a guest's seats and matches to an account. Where both have a seat, one is left. */
export async function handOverSeats(tx: Transaction, guestId: string, accountId: string): Promise<void> {
  const include = { games: { orderBy: { startedAt: "asc" }, take: 1 } } as const;
  const where = { playerId: accountId, match: { seats: { some: { playerId: guestId } } } };
  for (const accounts of await tx.seat.findMany({ where, include })) {
    const guests = await tx.seat.findFirstOrThrow({
      where: { playerId: guestId, matchId: accounts.matchId },
      include,
    });
    await leaveSeats(tx, { id: (displaces(guests.games[0], accounts.games[0]) ? accounts : guests).id });
  }
  await tx.seat.updateMany({ where: { playerId: guestId }, data: { playerId: accountId } });
  await tx.match.updateMany({ where: { hostId: guestId }, data: { hostId: accountId } });
}

/** Deletes those of these matches that nobody is left to look at. A day's word is everybody's, and stays. */
export async function deleteDesertedMatches(tx: Transaction, ids: string[]): Promise<void> {
  const somebodys = { playerId: { not: null } };
  const seats = { none: { OR: [somebodys, { games: { some: somebodys } }] } };
  await tx.match.deleteMany({ where: { id: { in: ids }, hostId: null, day: null, seats } });
}

/** Who sits, or sat, at a seat of a match in which an account goes by its own name. */
export const personAt = (
  seat: Pick<Seat, "name" | "holder"> & { player: { name: string | null } | null },
) => ({
  name: seat.player?.name ?? seat.name,
  isAccount: Boolean(seat.player?.name),
  gone: seat.holder === "player" && seat.player === null,
});
