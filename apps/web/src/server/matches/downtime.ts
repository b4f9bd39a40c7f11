// Time in which no server could take a move is on nobody's clock. Every server notes each second that it is up,
// and the first to do so after a gap moves the clocks on by that gap.
import type { Transaction } from "@jotto/database";
import { everyKind } from "@/server/games/kind";
import { db, LONGEST_PAUSE, now, runtime } from "@/server/platform/runtime";
import { MINUTE, shifted } from "@/server/platform/time";
import { lockMatches, withLocks } from "@/server/platform/transactions";
import { announceMatchChange } from "./seats";

/** With no clock running, uptime is written only this often: enough for time limits that last days. */
const IDLE_NOTE_EVERY = MINUTE;

const RUNNING = { deadline: { not: null } };

/** From the last note until now. */
type Gap = { readonly from: Date; readonly to: Date };

const durationOf = ({ from, to }: Gap) => to.getTime() - from.getTime();

async function extendDeadlines(tx: Transaction, { from, to }: Gap): Promise<void> {
  const where = { deadline: { gt: from } };
  await lockMatches(tx, await tx.match.findMany({ where, select: { id: true } }));
  for (const match of await tx.match.findMany({ where })) {
    // A clock that began after the last note shows that a server was up then.
    const pause = durationOf({ from: match.movedAt > from ? match.movedAt : from, to });
    if (!match.deadline || pause <= LONGEST_PAUSE) continue;
    const data = { deadline: shifted(match.deadline, pause), revision: { increment: 1 } };
    await tx.match.update({ where: { id: match.id }, data });
    // A race's ties are broken by the time from a game's start.
    await tx.$executeRaw`
      UPDATE "Game" SET "startedAt" = "startedAt" + ${pause}::float8 * interval '1 millisecond'
      WHERE round = ${match.round} AND status = 'playing'
        AND "seatId" IN (SELECT id FROM "Seat" WHERE "matchId" = ${match.id})`;
    await announceMatchChange(tx, match);
  }
}

/** Locks the uptime row. A database that has none yet was last up at its latest move. */
async function lastUpAt(tx: Transaction): Promise<Date> {
  await tx.$executeRaw`
    INSERT INTO "Uptime" (id, "upAt")
    SELECT 1, COALESCE(GREATEST((SELECT max("movedAt") FROM "Game"), (SELECT max("movedAt") FROM "Match")), ${now()})
    WHERE NOT EXISTS (SELECT FROM "Uptime") ON CONFLICT DO NOTHING`;
  await tx.$executeRaw`SELECT FROM "Uptime" FOR UPDATE`;
  return (await tx.uptime.findFirstOrThrow()).upAt;
}

const writeUptime = (to: Date) =>
  withLocks({ player: null }, async (tx) => {
    const gap = { from: await lastUpAt(tx), to };
    if (durationOf(gap) > LONGEST_PAUSE) await extendDeadlines(tx, gap);
    if (durationOf(gap) > 2 * IDLE_NOTE_EVERY)
      for (const [, { onLongOutage }] of everyKind()) await onLongOutage?.(tx, durationOf(gap));
    // Another server may have written a later one.
    if (durationOf(gap) > 0) await tx.uptime.updateMany({ data: { upAt: to } });
  });

/** Fails, as a move would, while the database is away. */
export async function noteUptime(): Promise<void> {
  // Taken first, so that a pause in the middle of this is left for the next note to find.
  const to = now();
  const { database, uptime } = runtime();
  const note = await db().uptime.findFirst();
  if (database.isFull()) {
    // A server that starts on a full disk has not been up yet.
    uptime.upAt ??= note?.upAt ?? new Date(0);
    return;
  }
  const isDue = !note || durationOf({ from: note.upAt, to }) > IDLE_NOTE_EVERY;
  if (isDue || (await db().match.findFirst({ where: RUNNING, select: { id: true } }))) await writeUptime(to);
  uptime.upAt = to;
}
