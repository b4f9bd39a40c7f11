import type { Prisma, Transaction } from "@jotto/database";
import { Problem } from "@/shared/problem";
import { storeReceipt } from "./receipts";
import { db } from "./runtime";

type Rows = { id: string }[];

interface Locks {
  /** Whoever is acting, unless it is the clock. The work is refused if they have just been deleted, or merged into an account. */
  readonly player: string | null;
  readonly otherPlayer?: string | null;
  /** Each is asked for its ids once the locks before it are held. */
  readonly lists?: (tx: Transaction) => Promise<Rows>;
  readonly classes?: (tx: Transaction) => Promise<Rows>;
  readonly matches?: (tx: Transaction) => Promise<Rows>;
}

export const PLAYER_GONE = new Problem("player-gone");

/** This lock lets other rows still refer to the locked one, so it holds up only those who would change it. */
const lock = (tx: Transaction, table: "Player" | "WordList" | "Class" | "Match", ids: string[]) =>
  tx.$queryRawUnsafe<Rows>(`SELECT id FROM "${table}" WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE`, ids);

const idsOf = (rows: Rows) => rows.map(({ id }) => id);

export async function lockMatches(tx: Transaction, matches: Rows): Promise<void> {
  if (matches.length > 0) await lock(tx, "Match", idsOf(matches));
}

/**
 * A transaction that first locks players, then lists, classes and matches, each by id. Games and ratings come after.
 * With every writer keeping to this one order, none can deadlock with another.
 */
export function withLocks<T>(
  { player, otherPlayer, lists, classes, matches }: Locks,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  async function lockAndWork(tx: Transaction) {
    if (player && !idsOf(await lock(tx, "Player", [player, otherPlayer ?? player])).includes(player))
      throw PLAYER_GONE;
    if (lists) await lock(tx, "WordList", idsOf(await lists(tx)));
    if (classes) await lock(tx, "Class", idsOf(await classes(tx)));
    if (matches) await lockMatches(tx, await matches(tx));
    return work(tx);
  }
  return db().$transaction(lockAndWork, { maxWait: 10_000, timeout: 30_000 });
}

/** The one transaction that does what a request asks. Its result is all that a repeat of the request is answered from. */
export const commit = <T>(locks: Locks, work: (tx: Transaction) => Promise<T>): Promise<T> =>
  withLocks(locks, async (tx) => storeReceipt(tx, await work(tx)));

export const listsWhere = (where: Prisma.WordListWhereInput) => (tx: Transaction) =>
  tx.wordList.findMany({ where, select: { id: true } });

export const classesWhere = (where: Prisma.ClassWhereInput) => (tx: Transaction) =>
  tx.class.findMany({ where, select: { id: true } });

export const matchesWhere = (where: Prisma.MatchWhereInput) => (tx: Transaction) =>
  tx.match.findMany({ where, select: { id: true } });

export const oneRow = (id: string) => () => Promise.resolve([{ id }]);

const hasCode =
  (...codes: string[]) =>
  (error: unknown) =>
    error instanceof Error && "code" in error && codes.includes(String(error.code));

export const isUniqueViolation = hasCode("P2002");
/** A broken foreign key, or a row that had to be there. */
export const isLostRow = hasCode("P2003", "P2025");

/** Runs `work` afresh if a row that it has read is deleted under it, as a list's words are when it is edited. */
export async function retryOnLostRow<T>(work: () => Promise<T>, triesLeft = 20): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!isLostRow(error) || triesLeft === 0) throw error;
    return retryOnLostRow(work, triesLeft - 1);
  }
}
