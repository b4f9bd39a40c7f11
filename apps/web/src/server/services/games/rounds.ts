// Matches that are played in rounds: everybody's game begins together, and the word is kept until the round ends.
import type { Match, Transaction } from "@jotto/database";
import { announceChange } from "@/server/platform/events";
import { clockTime, now } from "@/server/platform/runtime";

export const isOverdue = ({ deadline }: Match): boolean => deadline !== null && deadline <= clockTime();

export const isRoundOver = (match: Match, round: number): boolean =>
  round < match.round || match.deadline === null || isOverdue(match);

/** The seats that somebody still sits in. */
export const HELD = { playerId: { not: null }, counts: true } as const;

export async function tellRoom(tx: Transaction, { id, hostId }: Match): Promise<void> {
  const seats = await tx.seat.findMany({ where: { matchId: id, ...HELD }, select: { playerId: true } });
  await announceChange(tx, [hostId, ...seats.map(({ playerId }) => playerId)]);
}

/** Ends a locked match's round, unless a game in it is still being played. */
export async function closeRoundIfDone(tx: Transaction, matchId: string): Promise<void> {
  const match = await tx.match.findUniqueOrThrow({ where: { id: matchId } });
  const open = { round: match.round, status: "playing", seat: { matchId, ...HELD } };
  if (match.status === "playing" && !(await tx.game.findFirst({ where: open, select: { id: true } })))
    await closeRound(tx, match);
}

export async function closeRound(tx: Transaction, match: Match): Promise<void> {
  const status = match.round < match.lastRound ? "waiting" : "finished";
  await tx.match.update({ where: { id: match.id }, data: { status, deadline: null, movedAt: now() } });
  await tellRoom(tx, match);
}
