// A block keeps two players apart, whichever of them made it.
import type { Prisma, Transaction } from "@jotto/database";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { kindOf } from "@/server/games/kind";
import { db } from "@/server/platform/runtime";
import { commit, matchesWhere } from "@/server/platform/transactions";

const MOST_BLOCKS = 1000;

/** The players whom this one has not blocked, and who have not blocked them. */
export const notBlockedWith = (playerId: string) =>
  ({
    blocks: { none: { blockedId: playerId } },
    blockedBy: { none: { playerId } },
  }) satisfies Prisma.PlayerWhereInput;

export async function blockedIdsOf(playerId: string): Promise<Set<string>> {
  return new Set((await db().block.findMany({ where: { playerId } })).map(({ blockedId }) => blockedId));
}

export const hasBlocked = async (playerId: string, blockedId: string): Promise<boolean> =>
  (await db().block.count({ where: { playerId, blockedId } })) > 0;

/** The caller has locked either player. The one who is blocked is not told so. */
export async function requireNotBlocked(tx: Transaction, playerId: string, otherId: string): Promise<void> {
  const pair = { in: [playerId, otherId] };
  const blocks = await tx.block.findMany({ where: { playerId: pair, blockedId: pair } });
  if (blocks.some((block) => block.playerId === playerId)) throw new Problem("you-blocked-them");
  if (blocks.length > 0) throw new Problem("not-welcome");
}

export async function block({ id: playerId }: Viewer, blockedId: string): Promise<void> {
  if (playerId === blockedId) throw new Problem("block-self");
  const shared = {
    status: { not: "finished" },
    AND: [playerId, blockedId].map((id) => ({ seats: { some: { playerId: id } } })),
  } satisfies Prisma.MatchWhereInput;
  await commit({ player: playerId, otherPlayer: blockedId, matches: matchesWhere(shared) }, async (tx) => {
    if (!(await tx.player.count({ where: { id: blockedId } }))) throw new Problem("no-such-player");
    if ((await tx.block.count({ where: { playerId } })) >= MOST_BLOCKS)
      throw new Problem("too-many-blocks", { most: MOST_BLOCKS });
    await tx.block.createMany({ data: { playerId, blockedId }, skipDuplicates: true });
    for (const match of await tx.match.findMany({ where: shared }))
      await kindOf(match).match?.onBlock?.(tx, match, playerId);
  });
}

export const unblock = ({ id: playerId }: Viewer, blockedId: string): Promise<void> =>
  commit({ player: playerId }, async (tx) => {
    await tx.block.deleteMany({ where: { playerId, blockedId } });
  });

/** A guest goes by the name that they last gave in a match with the viewer. */
export async function blockedBy(viewer: Viewer | null) {
  const playerId = viewer?.id ?? "";
  const seats = {
    where: { name: { not: null }, match: { seats: { some: { playerId } } } },
    orderBy: { match: { createdAt: "desc" } },
    take: 1,
  } as const;
  const players = await db().player.findMany({
    where: { blockedBy: { some: { playerId } } },
    select: { id: true, name: true, seats },
    orderBy: { name: "asc" },
  });
  return players.map(({ id, name, seats }) => ({
    id,
    name: name ?? seats[0]?.name ?? null,
    isAccount: name !== null,
  }));
}

/** Both ways, so that signing in is no way round a block. */
export async function handOverBlocks(tx: Transaction, guestId: string, accountId: string): Promise<void> {
  const heirOf = (id: string) => (id === guestId ? accountId : id);
  const blocks = await tx.block.findMany({ where: { OR: [{ playerId: guestId }, { blockedId: guestId }] } });
  const data = blocks
    .map(({ playerId, blockedId }) => ({ playerId: heirOf(playerId), blockedId: heirOf(blockedId) }))
    .filter(({ playerId, blockedId }) => playerId !== blockedId);
  await tx.block.createMany({ data, skipDuplicates: true });
}
