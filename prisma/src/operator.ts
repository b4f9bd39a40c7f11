// What whoever runs the site can do to an account, from the terminal or the admin page. Loads no Prisma client.
import { accountsNamed, newRecoveryCode } from "./accounts";
import type { Database, Transaction } from "./database";
import { DatabaseError } from "./database-error";
import type { Prisma } from "./generated/client";

/** Three things keep a player off the leaderboards, and none of them undoes another. */
export const IN_THE_RANKINGS = { offBoards: false, hiddenByOperator: false, banned: false } as const;

const CHANGES = {
  hide: { hiddenByOperator: true },
  show: { hiddenByOperator: false },
  ban: {
    banned: true,
    isAdmin: false,
    sessions: { deleteMany: {} },
    hosted: { updateMany: { where: { listed: true, status: "waiting" }, data: { listed: false } } },
  },
  unban: { banned: false },
  admin: { isAdmin: true },
  unadmin: { isAdmin: false },
} satisfies Record<string, Prisma.PlayerUpdateInput>;

/** Changes a player, and shows or hides their standings to match. */
export async function changeVisibility(tx: Transaction, id: string, data: Prisma.PlayerUpdateInput) {
  // The player's row first, which a game that is ending holds while it writes a standing.
  await tx.player.update({ where: { id }, data });
  const hidden = (await tx.player.count({ where: { id, ...IN_THE_RANKINGS } })) === 0;
  await tx.standing.updateMany({ where: { playerId: id }, data: { hidden } });
}

export type AccountChange = keyof typeof CHANGES | "recovery-code";

export type NamedChange = { name: string; change: AccountChange };

/** `by` is an admin, or null for the terminal. */
type Attribution = { by: { id: string; name: string | null } | null; at: Date };

/** `subjectId` is the player whom `subject` names. */
export const logAction = (
  tx: Transaction,
  { by, ...entry }: Attribution & { action: string; subject: string; subjectId: string | null },
) => tx.operatorAction.create({ data: { id: crypto.randomUUID(), by: by?.name, byId: by?.id, ...entry } });

/** For a player who is about to be deleted. What was done stays in the log. */
export async function removeNameFromLog(tx: Transaction, id: string): Promise<void> {
  await tx.operatorAction.updateMany({ where: { byId: id }, data: { by: "A former admin" } });
  await tx.$executeRaw`
    UPDATE "OperatorAction" SET subject = CASE action
      WHEN 'withdraw' THEN split_part(subject, ' by ', 1) ELSE 'a player who has since been deleted' END
    WHERE "subjectId" = ${id}`;
}

/** Makes the change and logs it. Gives the recovery code, if that is what was asked for. */
export async function changeAccount(
  tx: Transaction,
  id: string,
  change: AccountChange,
  attribution: Attribution,
): Promise<{ recoveryCode?: string }> {
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  const data = change === "recovery-code" ? { recoveryHash, recoverySaved: false } : CHANGES[change];
  await changeVisibility(tx, id, data);
  const { name } = await tx.player.findUniqueOrThrow({ where: { id } });
  await logAction(tx, { ...attribution, action: change, subject: name ?? "", subjectId: id });
  return change === "recovery-code" ? { recoveryCode } : {};
}

export async function changeNamedAccount(prisma: Database["prisma"], { name, change }: NamedChange) {
  const [player] = await accountsNamed(prisma, name);
  if (!player) throw new DatabaseError(`No account is named “${name}”.`);
  return prisma.$transaction((tx) => changeAccount(tx, player.id, change, { by: null, at: new Date() }));
}
