import { nameKeyOf, nameKeysOf } from "@jotto/database/accounts";
import { changeAccount, logAction, type AccountChange } from "@jotto/database/operator";
import { requireInoffensiveName } from "@/server/accounts/names";
import type { Viewer } from "@/server/accounts/sessions";
import { locksToRename, renameAccount } from "@/server/accounts/settings";
import { Problem } from "@/shared/problem";
import { db, now } from "@/server/platform/runtime";
import { commit } from "@/server/platform/transactions";
import { linksOf } from "./links";

const MOST_FOUND = 20;

/** The accounts whose names hold the text. The one with that very name comes first. */
export async function findPlayers(text: string) {
  const exact = { in: nameKeysOf(text) };
  const query = { select: { id: true, name: true }, orderBy: { nameKey: "asc" }, take: MOST_FOUND } as const;
  const contains = nameKeyOf(text).replace(/[\\%_]/g, "\\$&");
  return [
    ...(await db().player.findMany({ ...query, where: { nameKey: exact } })),
    ...(await db().player.findMany({ ...query, where: { nameKey: { contains, not: exact } } })),
  ];
}

async function requireAccount(id: string) {
  const player = await db().player.findUnique({ where: { id, name: { not: null } } });
  if (!player) throw new Problem("no-such-account");
  return player;
}

export async function describePlayer(id: string) {
  const { name, createdAt, hiddenByOperator, banned, isAdmin } = await requireAccount(id);
  return {
    name: name ?? "",
    joinedAt: createdAt.toISOString(),
    hidden: hiddenByOperator || banned,
    banned,
    isAdmin,
    games: await db().game.count({ where: { playerId: id } }),
    links: await linksOf({ id, name }),
  };
}

export async function changePlayer(admin: Viewer, id: string, change: AccountChange) {
  const { isAdmin } = await requireAccount(id);
  // Either would let one admin take the site from the others.
  if (isAdmin && (change === "ban" || change === "recovery-code")) throw new Problem("admin-by-command");
  return commit({ player: id }, (tx) => changeAccount(tx, id, change, { by: admin, at: now() }));
}

export async function renamePlayer(admin: Viewer, id: string, text: string): Promise<void> {
  const { name } = await requireAccount(id);
  const named = requireInoffensiveName(text);
  await commit(locksToRename(id), async (tx) => {
    await renameAccount(tx, id, named);
    const subject = `${name} to ${named.name}`;
    await logAction(tx, { by: admin, at: now(), action: "rename", subject, subjectId: id });
  });
}
