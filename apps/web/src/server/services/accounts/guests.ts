import type { Transaction } from "@jotto/database";
import { db } from "@/server/platform/runtime";
import type { Viewer } from "./sessions";

async function countGames(id: string): Promise<number> {
  const open = { where: { status: { not: "finished" } } };
  const select = { _count: { select: { games: true, challenges: true, hosted: open, joined: open } } };
  const { _count } = await db().player.findUniqueOrThrow({ where: { id }, select });
  return _count.games + _count.challenges + _count.hosted + _count.joined;
}

/** Who is asking, and how many games a sign-in would have to ask about. */
export async function describeViewer(viewer: Viewer | null) {
  const isGuest = viewer !== null && viewer.name === null;
  const guestGames = isGuest ? await countGames(viewer.id) : 0;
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

async function inheritInvitations(tx: Transaction, guestId: string, heirId: string): Promise<void> {
  await tx.challenge.updateMany({ where: { makerId: guestId }, data: { makerId: heirId } });
  // Nobody may hold both seats of a duel.
  const notAgainstHeir = { OR: [{ guestId: null }, { guestId: { not: heirId } }] };
  await tx.duel.updateMany({ where: { hostId: guestId, ...notAgainstHeir }, data: { hostId: heirId } });
  await tx.duel.updateMany({ where: { guestId, hostId: { not: heirId } }, data: { guestId: heirId } });
}

/** Ends a guest who has signed in. The games move to the account only if they said so. */
export async function retireGuest(guestId: string, heirId: string | null): Promise<void> {
  await db().$transaction(async (tx) => {
    await tx.session.deleteMany({ where: { playerId: guestId } });
    if (heirId === null) return;
    await inheritGames(tx, guestId, heirId);
    await inheritInvitations(tx, guestId, heirId);
  });
}
