import { hashRecoveryCode, nameKeyOf, newRecoveryCode } from "@jotto/database/accounts";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db, now } from "@/server/platform/runtime";
import { requireFitName, takingName } from "./names";
import { hashNewPassword } from "./password-policy";
import type { Viewer } from "./sessions";

export interface Credentials {
  readonly name: string;
  readonly password: string;
}

/** A guest becomes the account, and so keeps every game. */
export async function register(viewer: Viewer | null, { name, password }: Credentials) {
  const signedIn = new Problem("BAD_REQUEST", "You already have an account. Sign out to make another.");
  if (viewer?.name) throw signedIn;
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  const account = {
    ...requireFitName(name),
    passwordHash: await hashNewPassword(password, name),
    recoveryHash,
  };

  await takingName(
    account.name,
    db().$transaction(async (tx) => {
      if (!viewer) return tx.player.create({ data: { id: newId(), createdAt: now(), ...account } });
      const { count } = await tx.player.updateMany({ where: { id: viewer.id, name: null }, data: account });
      if (count === 0) throw signedIn;
      return tx.session.deleteMany({ where: { playerId: viewer.id } });
    }),
  );
  return { recoveryCode };
}

/** Spends the recovery code on a new password, ends every session, and gives a fresh code. */
export async function recover({ name, password, recoveryCode }: Credentials & { recoveryCode: string }) {
  const passwordHash = await hashNewPassword(password, name);
  const next = newRecoveryCode();
  const nameKey = nameKeyOf(name);
  await db().$transaction(async (tx) => {
    const { count } = await tx.player.updateMany({
      where: { nameKey, recoveryHash: hashRecoveryCode(recoveryCode) },
      data: { passwordHash, recoveryHash: next.recoveryHash },
    });
    if (count === 0) throw new Problem("BAD_REQUEST", "That name and recovery code do not match.");
    await tx.session.deleteMany({ where: { player: { nameKey } } });
  });
  return { recoveryCode: next.recoveryCode };
}
