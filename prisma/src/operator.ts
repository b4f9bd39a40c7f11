// What whoever runs the site can do to an account, from the terminal or the admin page. Loads no Prisma client.
import { accountsNamed, newRecoveryCode } from "./accounts";
import type { Database, Transaction } from "./database";
import { DatabaseError } from "./database-error";
import type { Prisma } from "./generated/client";

const hiding = (hidden: boolean) => ({
  hiddenByOperator: hidden,
  offBoards: hidden,
  // After the player's row, which a game that is ending holds while it writes a standing.
  standings: { updateMany: { where: {}, data: { hidden } } },
});

const CHANGES = {
  hide: hiding(true),
  show: hiding(false),
  ban: { ...hiding(true), banned: true, isAdmin: false, sessions: { deleteMany: {} } },
  unban: { ...hiding(false), banned: false },
  admin: { isAdmin: true },
  unadmin: { isAdmin: false },
} satisfies Record<string, Prisma.PlayerUpdateInput>;

export type AccountChange = keyof typeof CHANGES | "recovery-code";

export type NamedChange = { name: string; change: AccountChange };

/** `by` is an admin's name, or null for the terminal. */
export const logAction = (
  tx: Transaction,
  entry: { by: string | null; action: string; subject: string; at: Date },
) => tx.operatorAction.create({ data: { id: crypto.randomUUID(), ...entry } });

/** Makes the change and logs it. Gives the recovery code, if that is what was asked for. */
export async function changeAccount(
  tx: Transaction,
  id: string,
  change: AccountChange,
  made: { by: string | null; at: Date },
): Promise<{ recoveryCode?: string }> {
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  const data = change === "recovery-code" ? { recoveryHash, recoverySaved: false } : CHANGES[change];
  const { name } = await tx.player.update({ where: { id }, data });
  await logAction(tx, { ...made, action: change, subject: name ?? "" });
  return change === "recovery-code" ? { recoveryCode } : {};
}

export async function changeNamedAccount(prisma: Database["prisma"], { name, change }: NamedChange) {
  const [player] = await accountsNamed(prisma, name);
  if (!player) throw new DatabaseError(`No account is named “${name}”.`);
  return prisma.$transaction((tx) => changeAccount(tx, player.id, change, { by: null, at: new Date() }));
}
