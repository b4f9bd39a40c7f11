import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Prisma, Transaction } from "@jotto/database";
import { MAX_LENGTH, MIN_LENGTH } from "@jotto/engine";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db, runtime } from "@/server/platform/runtime";
import { commit, isLostRow, retryOnLostRow } from "@/server/platform/transactions";
import type { PackedList } from "@/server/platform/workers/list-tasks";
import { requireRoomForWords } from "../accounts/allowance";
import type { Viewer } from "../accounts/sessions";

/** Words that only a bank can play are not counted, so a file fits or not whether or not they are kept. */
const QUOTA = { lists: 30, words: 1_000_000 };

/** A bank is shown whole, and sent with every move. */
export const MOST_IN_A_BANK = 500;

/** A small list has a thread of its own, so that it never waits behind a large one. */
export const workersFor = ({ length }: string | Uint8Array) =>
  runtime().listWorkers[length > 256 * 2 ** 10 ? "large" : "small"];

const WITH_LINK = {
  matches: {
    where: { kind: "class", status: "playing" },
    select: { id: true, link: true },
    orderBy: { createdAt: "asc" },
  },
} as const;

export const lengthsOf = (list: { lengths: Prisma.JsonValue }) => list.lengths as PackedList["lengths"];

/** The lengths that can be played without a word bank. */
export const shortLengthsOf = (list: { lengths: Prisma.JsonValue }) =>
  lengthsOf(list).filter(({ length }) => length >= MIN_LENGTH && length <= MAX_LENGTH);

function presentList(list: Prisma.WordListGetPayload<{ include: typeof WITH_LINK }>) {
  const { id, name, wordCount, clueCount, plainLetters, matches } = list;
  return {
    id,
    name,
    wordCount,
    clueCount,
    plainLetters,
    fitsBank: wordCount <= MOST_IN_A_BANK,
    shareId: matches[0]?.link ?? null,
    lengths: lengthsOf(list),
  };
}

/** Lists are private: another player's looks just like one that does not exist. */
export async function requireOwnList(viewer: Viewer, id: string, tx: Transaction = db()) {
  const list = await tx.wordList.findFirst({ where: { id, ownerId: viewer.id }, include: WITH_LINK });
  if (!list) throw new Problem("NOT_FOUND", "There is no such list.");
  return list;
}

/** A list, and its words as they are stored. */
export const readOwnList = (owner: Viewer, listId: string) =>
  retryOnLostRow(async () => {
    const list = await requireOwnList(owner, listId);
    return { list, content: await runtime().dictionaries.content(list.dictionaryId) };
  });

export async function listsOf(viewer: Viewer | null) {
  const query = { include: WITH_LINK, orderBy: { createdAt: "desc" } } as const;
  const rows = viewer?.name ? await db().wordList.findMany({ where: { ownerId: viewer.id }, ...query }) : [];
  return { lists: rows.map(presentList), quota: QUOTA };
}

export async function searchList(owner: Viewer, listId: string, query: string) {
  const { list, content } = await readOwnList(owner, listId);
  return { ...presentList(list), matches: await workersFor(content).run("search", { content, query }) };
}

/** A list as plain text or, if it has clues, as CSV. */
export async function listAsFile(owner: Viewer, listId: string) {
  const { list, content } = await readOwnList(owner, listId);
  const isCsv = list.clueCount > 0;
  return { name: list.name, isCsv, text: await workersFor(content).run(isCsv ? "asCsv" : "asText", content) };
}

/** For the file of all that an account holds. */
export async function listAsJson(owner: Viewer, listId: string): Promise<string> {
  const { list, content } = await readOwnList(owner, listId);
  return workersFor(content).run("asJson", { name: list.name, content });
}

/** Stores the words as a new version for `write` to point a list at, all within the owner's quota or not at all. */
export function writeWithinQuota<Result>(
  ownerId: string,
  { content, ...figures }: PackedList,
  write: (
    tx: Transaction,
    columns: Omit<PackedList, "content"> & { dictionaryId: string },
  ) => Promise<Result>,
): Promise<Result> {
  async function adopt(tx: Transaction, dictionaryId: string) {
    await requireRoomForWords(tx, ownerId, content);
    await tx.dictionaryVersion.update({
      where: { id: dictionaryId },
      data: { ownerId },
      select: { id: true },
    });
    const result = await write(tx, { ...figures, dictionaryId });

    const lists = await tx.wordList.findMany({ where: { ownerId }, select: { lengths: true } });
    const words = lists.flatMap(shortLengthsOf).reduce((sum, { count }) => sum + count, 0);
    if (lists.length > QUOTA.lists || words > QUOTA.words) {
      const limits = `${QUOTA.lists} lists and ${QUOTA.words.toLocaleString("en")} words`;
      throw new Problem("BAD_REQUEST", `An account holds up to ${limits}. Delete a list to make room.`);
    }
    return result;
  }
  return retryOnLostRow(async () => {
    const id = newId();
    // Before the transaction, so that other players wait for the words alone.
    await db().dictionaryVersion.createMany({ data: { id, content } });
    await letOthersRun();
    return commit({ player: ownerId }, (tx) => adopt(tx, id)).catch(async (error: unknown) => {
      await releaseVersion(id);
      throw error;
    });
  });
}

/** Deletes a version that its list has left, unless a game was played with it. */
export async function releaseVersion(id: string): Promise<void> {
  try {
    await db().dictionaryVersion.deleteMany({ where: { id, games: { none: {} } } });
  } catch (error) {
    // A game began with it in this very moment.
    if (!isLostRow(error)) throw error;
  }
}

/** For versions whose last game went later, with its class or its player. Only a built-in one has so long an id. */
export async function releaseUnusedVersions(): Promise<void> {
  const unused = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM "DictionaryVersion" version WHERE length(id) <> 64
      AND NOT EXISTS (SELECT FROM "WordList" WHERE "dictionaryId" = version.id)
      AND NOT EXISTS (SELECT FROM "Game" WHERE "dictionaryId" = version.id)`;
  for (const { id } of unused) await releaseVersion(id);
}
