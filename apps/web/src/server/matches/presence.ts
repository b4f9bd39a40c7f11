// Who has a match's page in view. A page says so every few seconds, and silence means that they have gone.
import type { Prisma } from "@jotto/database";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { kindOf } from "@/server/games/kind";
import { announceChange } from "@/server/platform/events";
import { db, now } from "@/server/platform/runtime";
import { SECOND, shifted } from "@/server/platform/time";
import { oneRow, withLocks } from "@/server/platform/transactions";

const SILENCE = 12 * SECOND;
const MOST_TOLD = 200;

export const seenWithin = (milliseconds = SILENCE) =>
  ({ seenAt: { gt: shifted(now(), -milliseconds) } }) satisfies Prisma.PresenceWhereInput;

export async function isPresent(matchId: string, playerId: string | null, within?: number): Promise<boolean> {
  return (
    playerId !== null &&
    (await db().presence.count({ where: { matchId, playerId, ...seenWithin(within) } })) > 0
  );
}

export async function notePresent(viewer: Viewer | null, matchId: string): Promise<void> {
  const playerId = viewer?.id ?? "";
  const seen = { seenAt: now() };
  const { count } = await db().presence.updateMany({
    where: { matchId, playerId, ...seenWithin() },
    data: seen,
  });
  if (count > 0) return;
  const match = await db().match.findUnique({
    where: { id: matchId, OR: [{ hostId: playerId }, { seats: { some: { playerId } } }] },
    select: { seats: { select: { playerId: true }, take: MOST_TOLD } },
  });
  if (!match) throw new Problem("not-in-match");
  const key = { matchId, playerId };
  await db().presence.upsert({ where: { matchId_playerId: key }, create: { ...key, ...seen }, update: seen });
  await announceChange(
    db(),
    match.seats.map((seat) => seat.playerId),
  );
}

/** A clocked match waits for this from each of its players. */
export async function noteBoardInView(viewer: Viewer | null, matchId: string): Promise<void> {
  const where = { matchId, playerId: viewer?.id ?? "", expectedBy: { not: null } };
  if (!viewer || !(await db().seat.findFirst({ where, select: { id: true } }))) return;
  await withLocks({ player: viewer.id, matches: oneRow(matchId) }, async (tx) => {
    const seat = await tx.seat.findFirst({ where, include: { match: true } });
    if (seat) await kindOf(seat.match).match?.onArrive?.(tx, seat);
  });
}
