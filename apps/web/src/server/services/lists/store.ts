import type { Transaction, WordList } from "@jotto/database";
import { isForeignKeyViolation } from "@/server/platform/database-errors";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db } from "@/server/platform/runtime";
import type { PackedList } from "@/server/platform/workers/list-tasks";
import { lockPlayer } from "../accounts/lock";
import type { Viewer } from "../accounts/sessions";

export const QUOTA = { lists: 30, words: 1_000_000 };

export function presentList({ id, name, wordCount, lengths, plainLetters, shareId }: WordList) {
  return { id, name, wordCount, plainLetters, shareId, lengths: lengths as PackedList["lengths"] };
}

/** Lists are private: another player's looks just like one that does not exist. */
export async function requireOwnList(viewer: Viewer, id: string): Promise<WordList> {
  const list = await db().wordList.findFirst({ where: { id, ownerId: viewer.id } });
  if (!list) throw new Problem("NOT_FOUND", "There is no such list.");
  return list;
}

/** Stores the words as a new version for `write` to point a list at, all within the owner's quota or not at all. */
export function writeWithinQuota(
  ownerId: string,
  { content, ...figures }: PackedList,
  write: (tx: Transaction, columns: typeof figures & { dictionaryId: string }) => Promise<unknown>,
): Promise<void> {
  return db().$transaction(
    async (tx) => {
      await lockPlayer(tx, ownerId);
      const dictionaryId = newId();
      await tx.dictionaryVersion.createMany({ data: { id: dictionaryId, content } });
      await write(tx, { ...figures, dictionaryId });

      const used = await tx.wordList.aggregate({
        where: { ownerId },
        _count: true,
        _sum: { wordCount: true },
      });
      if (used._count > QUOTA.lists || (used._sum.wordCount ?? 0) > QUOTA.words) {
        const limits = `${QUOTA.lists} lists and ${QUOTA.words.toLocaleString("en")} words`;
        throw new Problem("BAD_REQUEST", `An account holds up to ${limits}. Delete a list to make room.`);
      }
    },
    { timeout: 30_000 },
  );
}

/** Deletes a version that its list has left, unless a game was played with it. */
export async function releaseVersion(id: string): Promise<void> {
  try {
    await db().dictionaryVersion.deleteMany({ where: { id, games: { none: {} } } });
  } catch (error) {
    // A game began with it in this very moment.
    if (!isForeignKeyViolation(error)) throw error;
  }
}
