// The ways in which a player's row ends: an account is deleted, or a guest signs in or never comes back.
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Transaction } from "@jotto/database";
import { removeNameFromLog } from "@jotto/database/operator";
import type { Viewer } from "@/server/accounts/sessions";
import { handOverLanguages, requirePassword } from "@/server/accounts/settings";
import { forgetDevice, handOverPupils } from "@/server/classes/devices";
import { deleteLockedClass } from "@/server/classes/teaching";
import { everyKind } from "@/server/games/kind";
import { handOverPuzzleRating } from "@/server/kinds/puzzle/rating";
import { releaseVersion } from "@/server/lists/store";
import { deleteDesertedMatches, handOverSeats, leaveSeats, matchesOf } from "@/server/matches/seats";
import { db, now } from "@/server/platform/runtime";
import { classesWhere, commit, listsWhere, PLAYER_GONE, withLocks } from "@/server/platform/transactions";
import { handOverLessons } from "@/server/progress/ladder";
import { handOverBlocks } from "@/server/rivals/blocks";

const BATCH = 200;
const GAMES_AT_ONCE = 2000;

const locksOn = (id: string) => ({
  player: id,
  lists: listsWhere({ ownerId: id }),
  classes: classesWhere({ OR: [{ teacherId: id }, { pupils: { some: { deviceId: id } } }] }),
  matches: matchesOf(id),
});

/** For `catch`: another request or server has removed the same player, which is as good. */
function ignorePlayerGone(error: unknown): void {
  if (error !== PLAYER_GONE) throw error;
}

const gamesPlayedAlone = (playerId: string) => ({ playerId, seatId: null, pupilId: null });

/** A very long history goes in pieces, since one statement would hold up the embedded database for seconds. */
async function shortenHistory(playerId: string): Promise<void> {
  const where = gamesPlayedAlone(playerId);
  for (let left = await db().game.count({ where }); left > GAMES_AT_ONCE; left -= GAMES_AT_ONCE) {
    await withLocks({ player: playerId }, (tx) => tx.game.deleteMany({ where, limit: GAMES_AT_ONCE }));
    await letOthersRun();
  }
}

/** A game in a match or a class stays, with no player. The database cascades to sessions, lists and ranks. */
async function removePlayer(tx: Transaction, player: Viewer): Promise<void> {
  const playerId = player.id;
  const matchIds = (await matchesOf(playerId)(tx)).map(({ id }) => id);
  await forgetDevice(tx, player);
  await leaveSeats(tx, { playerId });
  for (const [, { match }] of everyKind()) await match?.onHostGone?.(tx, playerId);
  await tx.game.deleteMany({ where: gamesPlayedAlone(playerId) });
  await removeNameFromLog(tx, playerId);
  await tx.player.delete({ where: { id: playerId } });
  await deleteDesertedMatches(tx, matchIds);
}

export async function deleteAccount(member: Viewer, password: string): Promise<void> {
  await requirePassword(member, password);
  const playerId = member.id;
  const versions = await db().dictionaryVersion.findMany({
    where: { OR: [{ ownerId: playerId }, { list: { ownerId: playerId } }] },
    select: { id: true },
  });
  await shortenHistory(playerId);
  await commit(locksOn(playerId), async (tx) => {
    await tx.seat.updateMany({
      where: { OR: [{ playerId }, { games: { some: { playerId } } }] },
      data: { name: null },
    });
    for (const found of await tx.class.findMany({ where: { teacherId: playerId } }))
      await deleteLockedClass(tx, found);
    await removePlayer(tx, member);
  });
  for (const { id } of versions) await releaseVersion(id);
}

/** Ends a guest who has signed in. The games move to the account only if they said so. */
export async function retireGuest(guestId: string, heirId: string | null): Promise<void> {
  await withLocks({ ...locksOn(guestId), otherPlayer: heirId }, async (tx) => {
    if (heirId === null) return tx.session.deleteMany({ where: { playerId: guestId } });
    // It may have become an account of its own in the meantime.
    if (!(await tx.player.findUnique({ where: { id: guestId, name: null } }))) return;
    await handOverPupils(tx, guestId, heirId);
    await handOverSeats(tx, guestId, heirId);
    await handOverPuzzleRating(tx, guestId, heirId);
    await handOverLanguages(tx, guestId, heirId);
    await handOverLessons(tx, guestId, heirId);
    await handOverBlocks(tx, guestId, heirId);
    await tx.game.updateMany({ where: { playerId: guestId }, data: { playerId: heirId } });
    await tx.operatorAction.updateMany({ where: { subjectId: guestId }, data: { subjectId: heirId } });
    // With the row gone, a game that is just starting is refused, and not left with nobody.
    return tx.player.delete({ where: { id: guestId } });
  }).catch(ignorePlayerGone);
}

/** Removes the guests who have no way back in. */
export async function clearStalePlayers(stopping?: AbortSignal): Promise<void> {
  await db().session.deleteMany({ where: { expiresAt: { lte: now() } } });
  for (let found = BATCH; found === BATCH;) {
    const stale = await db().player.findMany({ where: { name: null, sessions: { none: {} } }, take: BATCH });
    for (const { id } of stale) {
      if (stopping?.aborted) return;
      await withLocks(locksOn(id), (tx) => removePlayer(tx, { id, name: null })).catch(ignorePlayerGone);
      // The embedded database answers without yielding, and would keep requests waiting.
      await letOthersRun();
    }
    found = stale.length;
  }
}
