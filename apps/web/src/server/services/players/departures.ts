// The ways in which a player's row ends: an account is deleted, or a guest signs in or never comes back.
import type { Transaction } from "@jotto/database";
import { removeNameFromLog } from "@jotto/database/operator";
import { db, now } from "@/server/platform/runtime";
import { commit, listsWhere, PLAYER_GONE, withLocks } from "@/server/platform/transactions";
import type { Viewer } from "../accounts/sessions";
import { requirePassword } from "../accounts/settings";
import { kindsThat } from "../games/kind-table";
import { releaseVersion } from "../lists/store";
import { eraseClass } from "../kinds/class/teaching";
import { clearDeserted, handOverSeats, matchesOf, walkOut } from "../matches/life";

const BATCH = 200;

const locksOn = (id: string) => ({ player: id, lists: listsWhere({ ownerId: id }), matches: matchesOf(id) });

/** For `catch`: another request or server has removed the same player, which is as good. */
function unlessGone(error: unknown): void {
  if (error !== PLAYER_GONE) throw error;
}

/** Games that others see stay, with no player. The database cascades to sessions, lists and ranks. */
async function removePlayer(tx: Transaction, playerId: string): Promise<void> {
  const matches = await matchesOf(playerId)(tx);
  await walkOut(tx, playerId);
  const kind = { notIn: kindsThat("keptForOthers") };
  await tx.seat.deleteMany({ where: { playerId, match: { kind } } });
  await tx.game.deleteMany({ where: { playerId, kind } });
  await removeNameFromLog(tx, playerId);
  await tx.player.delete({ where: { id: playerId } });
  await clearDeserted(
    tx,
    matches.map(({ id }) => id),
  );
}

export async function deleteAccount(member: Viewer, password: string): Promise<void> {
  await requirePassword(member, password);
  const playerId = member.id;
  const versions = await db().dictionaryVersion.findMany({
    where: { OR: [{ ownerId: playerId }, { list: { ownerId: playerId } }] },
    select: { id: true },
  });
  await commit(locksOn(playerId), async (tx) => {
    // A pupil's name stays only if the teacher gave it, or somebody else has played under it too.
    const games = { some: { playerId }, none: { OR: [{ playerId: null }, { playerId: { not: playerId } }] } };
    await tx.seat.updateMany({
      where: { name: { not: null }, onRoster: false, games },
      data: { name: null },
    });
    await tx.seat.updateMany({ where: { playerId }, data: { name: null } });
    for (const found of await tx.match.findMany({ where: { hostId: playerId, kind: "class" } }))
      await eraseClass(tx, found);
    await removePlayer(tx, playerId);
  });
  for (const { id } of versions) await releaseVersion(id);
}

/** Ends a guest who has signed in. The games move to the account only if they said so. */
export async function retireGuest(guestId: string, heirId: string | null): Promise<void> {
  await withLocks({ ...locksOn(guestId), otherPlayer: heirId }, async (tx) => {
    if (heirId === null) return tx.session.deleteMany({ where: { playerId: guestId } });
    // It may have become an account of its own in the meantime.
    if (!(await tx.player.findUnique({ where: { id: guestId, name: null } }))) return;
    await handOverSeats(tx, guestId, heirId);
    await tx.game.updateMany({ where: { playerId: guestId }, data: { playerId: heirId } });
    await tx.operatorAction.updateMany({ where: { subjectId: guestId }, data: { subjectId: heirId } });
    // With the row gone, a game that is just starting is refused, and not left with nobody.
    return tx.player.delete({ where: { id: guestId } });
  }).catch(unlessGone);
}

/** Removes the guests who have no way back in. */
export async function clearStalePlayers(stopping?: AbortSignal): Promise<void> {
  await db().session.deleteMany({ where: { expiresAt: { lte: now() } } });
  for (let found = BATCH; found === BATCH;) {
    const stale = await db().player.findMany({ where: { name: null, sessions: { none: {} } }, take: BATCH });
    for (const { id } of stale) {
      if (stopping?.aborted) return;
      await withLocks(locksOn(id), (tx) => removePlayer(tx, id)).catch(unlessGone);
      // The embedded database answers without yielding, and would keep requests waiting.
      await new Promise(setImmediate);
    }
    found = stale.length;
  }
}
