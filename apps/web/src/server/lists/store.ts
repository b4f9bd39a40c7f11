import type { Prisma, Transaction } from "@jotto/database";
import { MAX_LENGTH, MIN_LENGTH } from "@jotto/engine";
import type { Unreadable } from "@jotto/words/reader";
import { requireRoomForWords } from "@/server/accounts/allowance";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { db, runtime } from "@/server/platform/runtime";
import { commit, isLostRow, retryOnLostRow } from "@/server/platform/transactions";
import type { PackedList } from "@/server/platform/workers/list-tasks";

/** Words that only a bank can play are not counted, so a file fits or not whether or not they are kept. */
const QUOTA = { lists: 30, words: 1_000_000 };

/** A bank is shown whole, and sent with every move. */
export const MOST_IN_A_BANK = 500;

/** A small list has a thread of its own, so that it never waits behind a large one. */
export const workersFor = ({ length }: string | Uint8Array) =>
  runtime().listWorkers[length > 256 * 2 ** 10 ? "large" : "small"];

/** The reader's failure, without its `ok`. */
export const unreadableFile = ({ code, params }: Unreadable) =>
  new Problem("unreadable-file", { code, params } as Unreadable);

const WITH_CLASSES = { _count: { select: { assignments: { where: { endedAt: null } } } } } as const;

export const lengthsOf = (list: { lengths: Prisma.JsonValue }) => list.lengths as PackedList["lengths"];

/** The lengths that can be played without a word bank. */
export const shortLengthsOf = (list: { lengths: Prisma.JsonValue }) =>
  lengthsOf(list).filter(({ length }) => length >= MIN_LENGTH && length <= MAX_LENGTH);

function presentList(list: Prisma.WordListGetPayload<{ include: typeof WITH_CLASSES }>) {
  const { id, name, wordCount, clueCount, plainLetters, shareId, _count } = list;
  return {
    id,
    name,
    wordCount,
    clueCount,
    plainLetters,
    fitsBank: wordCount <= MOST_IN_A_BANK,
    shareId,
    isSet: _count.assignments > 0,
    lengths: lengthsOf(list),
  };
}

/** Lists are private: another player's looks just like one that does not exist. */
export async function requireOwnList(viewer: Viewer, id: string, tx: Transaction = db()) {
  const list = await tx.wordList.findFirst({ where: { id, ownerId: viewer.id }, include: WITH_CLASSES });
  if (!list) throw new Problem("no-such-list");
  return list;
}

/** A list, and its words as they are stored. */
export const readOwnList = (owner: Viewer, listId: string) =>
  retryOnLostRow(async () => {
    const list = await requireOwnList(owner, listId);
    return { list, content: await runtime().dictionaries.content(list.dictionaryId) };
  });

export async function listsOf(viewer: Viewer | null) {
  const query = { include: WITH_CLASSES, orderBy: { createdAt: "desc" } } as const;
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
    if (lists.length > QUOTA.lists || words > QUOTA.words) throw new Problem("too-many-lists", QUOTA);
    return result;
  }
  return retryOnLostRow(async () => {
    // Before the transaction, which would keep other players waiting for all of it.
    const id = await runtime().dictionaries.add(content);
    return commit({ player: ownerId }, (tx) => adopt(tx, id)).catch(async (error: unknown) => {
      await releaseVersion(id);
      throw error;
    });
  });
}

/** Deletes a version that its list has left, unless a game was played with it. */
export async function releaseVersion(id: string): Promise<void> {
  try {
    await db().dictionaryVersion.deleteMany({ where: { id, list: null, games: { none: {} } } });
  } catch (error) {
    // A game began with it in this very moment.
    if (!isLostRow(error)) throw error;
  }
}

/** For versions whose last game went later, with its class or its player. */
export async function releaseUnusedVersions(): Promise<void> {
  const where = { builtIn: false, list: null, games: { none: {} } };
  const unused = await db().dictionaryVersion.findMany({ where, select: { id: true } });
  for (const { id } of unused) await releaseVersion(id);
}
