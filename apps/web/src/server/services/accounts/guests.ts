import { db } from "@/server/platform/runtime";
import type { Viewer } from "./sessions";

/** Who is asking, and how many games a sign-in would have to ask about. */
export async function describeViewer(viewer: Viewer | null) {
  const isGuest = viewer !== null && viewer.name === null;
  const guestGames = isGuest ? await db().game.count({ where: { playerId: viewer.id } }) : 0;
  return { name: viewer?.name ?? null, guestGames };
}

/** Ends a guest who has signed in. The games move to the account only if they said so. */
export async function retireGuest(guestId: string, heirId: string | null): Promise<void> {
  await db().$transaction(async (tx) => {
    await tx.session.deleteMany({ where: { playerId: guestId } });
    if (heirId) await tx.game.updateMany({ where: { playerId: guestId }, data: { playerId: heirId } });
  });
}
