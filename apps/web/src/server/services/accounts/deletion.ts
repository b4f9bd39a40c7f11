import { db } from "@/server/platform/runtime";
import { giveUpDuel } from "../duels/moves";
import { callOff } from "../duels/seating";
import { releaseVersion } from "../lists/store";
import type { Viewer } from "./sessions";
import { requirePassword } from "./settings";

/** Erases an account. A nameless row stays for other people's duels and class tables, until none needs it. */
export async function deleteAccount(member: Viewer, password: string): Promise<void> {
  await requirePassword(member, password);
  const { id } = member;
  const open = await db().duel.findMany({
    where: { OR: [{ hostId: id }, { guestId: id }], status: { not: "finished" } },
  });
  for (const duel of open) await (duel.status === "waiting" ? callOff : giveUpDuel)(member, duel.id);

  const select = { dictionaryId: true };
  const versions = [
    ...(await db().wordList.findMany({ where: { ownerId: id }, select })),
    ...(await db().game.findMany({
      where: { playerId: id, kind: "casual", listName: { not: null } },
      select,
    })),
  ];
  const none = { deleteMany: {} };
  await db().player.update({
    where: { id },
    data: {
      ...{ name: null, nameKey: null, passwordHash: null, recoveryHash: null },
      ...{ sessions: none, identities: none, standings: none, lists: none, challenges: none },
      hosted: { deleteMany: { guestId: null } },
      games: { deleteMany: { kind: { not: "class" } }, updateMany: { where: {}, data: { alias: null } } },
    },
  });
  for (const version of new Set(versions.map(({ dictionaryId }) => dictionaryId)))
    await releaseVersion(version);
}
