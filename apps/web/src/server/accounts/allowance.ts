// Storage quotas for one player. Whatever is already over a quota stays, and only additions are refused.
import type { Transaction } from "@jotto/database";
import { Problem } from "@/shared/problem";

export const ALLOWANCE = {
  games: { account: 100_000, guest: 10_000 },
  hosted: { account: 20_000, guest: 2000 },
  waiting: 100,
  wordBytes: 200 * 2 ** 20,
  sessions: 50,
};

/** For players who are each about to get one more game. */
export async function requireRoomForGames(
  tx: Transaction,
  players: (string | null | undefined)[],
): Promise<void> {
  const { account, guest } = ALLOWANCE.games;
  const [full] = await tx.$queryRaw<{ name: string | null }[]>`
    SELECT name FROM "Player" WHERE id = ANY(${players.filter(Boolean)})
      AND (SELECT count(*) FROM "Game" WHERE "playerId" = "Player".id) >= CASE WHEN name IS NULL THEN ${guest}::int ELSE ${account}::int END`;
  if (!full) return;
  throw full.name
    ? new Problem("account-games-full", { most: account, name: full.name })
    : new Problem("guest-games-full", { most: guest });
}

/** The host is locked. */
export async function requireRoomToHost(tx: Transaction, hostId: string, willWait: boolean): Promise<void> {
  const { name } = await tx.player.findUniqueOrThrow({ where: { id: hostId }, select: { name: true } });
  const most = ALLOWANCE.hosted[name ? "account" : "guest"];
  const classes = await tx.class.count({ where: { teacherId: hostId } });
  if (classes + (await tx.match.count({ where: { hostId } })) >= most)
    throw new Problem("too-many-hosted", { most, isGuest: !name });
  if (willWait && (await tx.match.count({ where: { hostId, status: "waiting" } })) >= ALLOWANCE.waiting)
    throw new Problem("too-many-waiting", { most: ALLOWANCE.waiting });
}

/** The owner is locked. A stored text's length is known without reading it. */
export async function requireRoomForWords(tx: Transaction, ownerId: string, content: string): Promise<void> {
  const [{ bytes }] = await tx.$queryRaw<[{ bytes: number }]>`
    SELECT COALESCE(sum(octet_length(text)), 0)::float8 AS bytes
    FROM "DictionaryVersion" JOIN "DictionaryPiece" ON "versionId" = id WHERE "ownerId" = ${ownerId}`;
  if (bytes + Buffer.byteLength(content) > ALLOWANCE.wordBytes)
    throw new Problem("too-many-words", { bytes: ALLOWANCE.wordBytes });
}
