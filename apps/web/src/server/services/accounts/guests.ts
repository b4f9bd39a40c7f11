import type { Transaction } from "@jotto/database";
import { db } from "@/server/platform/runtime";
import type { Viewer } from "./sessions";

/** Who is asking, and how many games a sign-in would have to ask about. */
export async function describeViewer(viewer: Viewer | null) {
  const isGuest = viewer !== null && viewer.name === null;
  const guestGames = isGuest ? await db().game.count({ where: { playerId: viewer.id } }) : 0;
  return { name: viewer?.name ?? null, guestGames };
}

/** Where both played the same word, the earlier start keeps its place in the results. */
async function inheritGames(tx: Transaction, guestId: string, heirId: string): Promise<void> {
  const select = { id: true, slot: true, startedAt: true };
  for (const theirs of await tx.game.findMany({
    where: { playerId: guestId, slot: { not: null } },
    select,
  })) {
    const own = await tx.game.findFirst({ where: { playerId: heirId, slot: theirs.slot }, select });
    const later = own && (own.startedAt > theirs.startedAt ? own : theirs);
    if (later) await tx.game.update({ where: { id: later.id }, data: { slot: null } });
  }
  await tx.game.updateMany({ where: { playerId: guestId }, data: { playerId: heirId } });
}

/** Ends a guest who has signed in. The games move to the account only if they said so. */
export async function retireGuest(guestId: string, heirId: string | null): Promise<void> {
  await db().$transaction(async (tx) => {
    await tx.session.deleteMany({ where: { playerId: guestId } });
    if (heirId) await inheritGames(tx, guestId, heirId);
  });
}
