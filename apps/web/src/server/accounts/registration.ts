import { hashRecoveryCode, nameKeysOf, newRecoveryCode } from "@jotto/database/accounts";
import { Problem } from "@/shared/problem";
import { newId } from "@/server/platform/ids";
import { now, runtime } from "@/server/platform/runtime";
import { commit } from "@/server/platform/transactions";
import { requireInoffensiveName, withNameClashCheck } from "./names";
import { hashNewPassword } from "./password-policy";
import { requireMember, type Viewer } from "./sessions";
import { requirePassword } from "./settings";

export interface Credentials {
  readonly name: string;
  readonly password: string;
}

export function requireSignUpsOpen(): void {
  if (!runtime().settings.signUps) throw new Problem("sign-up-closed");
}

/** A guest becomes the account, and so keeps every game. */
export async function register(viewer: Viewer | null, { name, password }: Credentials) {
  const signedIn = new Problem("has-account");
  if (viewer?.name) throw signedIn;
  requireSignUpsOpen();
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  const account = {
    ...requireInoffensiveName(name),
    passwordHash: await hashNewPassword(password, name),
    recoveryHash,
  };

  return withNameClashCheck(
    account.name,
    commit({ player: null }, async (tx) => {
      if (viewer) {
        const { count } = await tx.player.updateMany({ where: { id: viewer.id, name: null }, data: account });
        if (count === 0) throw signedIn;
        await tx.session.deleteMany({ where: { playerId: viewer.id } });
      } else await tx.player.create({ data: { id: newId(), createdAt: now(), ...account } });
      return { recoveryCode };
    }),
  );
}

type NamedCode = { name: string; recoveryCode: string };

const holderOf = ({ name, recoveryCode }: NamedCode) => ({
  nameKey: { in: nameKeysOf(name) },
  recoveryHash: hashRecoveryCode(recoveryCode),
});

/** Spends the recovery code on a new password, ends every session, and gives a fresh code. */
export async function recover({ name, password, recoveryCode }: Credentials & NamedCode) {
  const passwordHash = await hashNewPassword(password, name);
  const next = newRecoveryCode();
  return commit({ player: null }, async (tx) => {
    const [player] = await tx.player.updateManyAndReturn({
      where: holderOf({ name, recoveryCode }),
      data: { passwordHash, recoveryHash: next.recoveryHash, recoverySaved: false },
    });
    if (!player) throw new Problem("wrong-recovery-code");
    await tx.session.deleteMany({ where: { playerId: player.id } });
    return { recoveryCode: next.recoveryCode };
  });
}

/** The earlier code stops working. */
export async function renewRecoveryCode(member: Viewer, password: string) {
  await requirePassword(member, password);
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  return commit({ player: member.id }, async (tx) => {
    await tx.player.update({ where: { id: member.id }, data: { recoveryHash, recoverySaved: false } });
    return { recoveryCode };
  });
}

/** Stops the reminder. Whoever has just been shown a code names it, since they may not be signed in yet. */
export async function noteCodeSaved(viewer: Viewer | null, shown?: NamedCode): Promise<void> {
  const where = shown ? holderOf(shown) : { id: requireMember(viewer).id, recoveryHash: { not: null } };
  await commit({ player: null }, async (tx) => {
    const { count } = await tx.player.updateMany({ where, data: { recoverySaved: true } });
    if (count === 0) throw new Problem("old-recovery-code");
  });
}
