import type { Prisma } from "@jotto/database";
import { db, now } from "@/server/platform/runtime";

const BATCH = 200;

/** Nameless, with no way back in, and in nobody else's duel, challenge or class table. */
const STALE = {
  name: null,
  sessions: { none: {} },
  hosted: { none: { guestId: { not: null } } },
  joined: { none: {} },
  challenges: { none: {} },
  games: { none: { kind: { in: ["class", "challenge"] } } },
} satisfies Prisma.PlayerWhereInput;

export async function clearStalePlayers(): Promise<void> {
  await db().session.deleteMany({ where: { expiresAt: { lte: now() } } });
  for (let found = BATCH; found === BATCH;) {
    const ids = (await db().player.findMany({ where: STALE, select: { id: true }, take: BATCH })).map(
      ({ id }) => id,
    );
    await db().$transaction([
      db().duel.deleteMany({ where: { hostId: { in: ids }, guestId: null } }),
      db().player.deleteMany({ where: { id: { in: ids } } }),
    ]);
    found = ids.length;
    // The embedded database answers without yielding, and would keep requests waiting.
    await new Promise(setImmediate);
  }
}
