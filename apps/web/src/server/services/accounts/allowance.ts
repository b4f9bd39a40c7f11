// How much one player can have the database keep. What is already past a bound stays, and only more is refused.
import type { Transaction } from "@jotto/database";
import { Problem } from "@/server/platform/problem";

export const ALLOWANCE = {
  games: { account: 100_000, guest: 10_000 },
  hosted: { account: 20_000, guest: 2000 },
  waiting: 100,
  wordBytes: 200 * 2 ** 20,
  sessions: 50,
};

const figure = (count: number) => count.toLocaleString("en");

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
  throw new Problem(
    "BAD_REQUEST",
    full.name
      ? `An account keeps up to ${figure(account)} games, and ${full.name} has that many.`
      : `A guest keeps up to ${figure(guest)} games. Sign up to play on.`,
  );
}

/** The host is locked. */
export async function requireRoomToHost(tx: Transaction, hostId: string, willWait: boolean): Promise<void> {
  const { name } = await tx.player.findUniqueOrThrow({ where: { id: hostId }, select: { name: true } });
  const most = ALLOWANCE.hosted[name ? "account" : "guest"];
  if ((await tx.match.count({ where: { hostId } })) >= most)
    throw new Problem(
      "BAD_REQUEST",
      `${name ? "An account" : "A guest"} can start up to ${figure(most)} duels, races, challenges and classes in all.`,
    );
  if (willWait && (await tx.match.count({ where: { hostId, status: "waiting" } })) >= ALLOWANCE.waiting)
    throw new Problem(
      "BAD_REQUEST",
      `You have ${ALLOWANCE.waiting} duels and races waiting, which is the most. Call off a duel, or let a race lie for a day.`,
    );
}

/** The owner is locked. A stored text's length is known without reading it. */
export async function requireRoomForWords(tx: Transaction, ownerId: string, content: string): Promise<void> {
  const [{ bytes }] = await tx.$queryRaw<[{ bytes: number }]>`
    SELECT COALESCE(sum(octet_length(content)), 0)::float8 AS bytes FROM "DictionaryVersion" WHERE "ownerId" = ${ownerId}`;
  if (bytes + Buffer.byteLength(content) > ALLOWANCE.wordBytes)
    throw new Problem(
      "BAD_REQUEST",
      `An account keeps up to ${ALLOWANCE.wordBytes / 2 ** 20} MB of words, and this list would go past that. Each edit of a list that has been played counts as another copy, since its games keep the old words.`,
    );
}
