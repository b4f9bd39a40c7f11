import { verifyPassword } from "@/server/platform/passwords";
import { Problem } from "@/server/platform/problem";
import { db } from "@/server/platform/runtime";
import { requireFitName, takingName } from "./names";
import { hashNewPassword } from "./password-policy";
import type { Viewer } from "./sessions";

const rowOf = ({ id }: Viewer) => db().player.findUniqueOrThrow({ where: { id } });

export async function settingsOf(member: Viewer) {
  const { offBoards, passwordHash, recoveryHash, recoverySaved, isAdmin } = await rowOf(member);
  return {
    offBoards,
    hasPassword: passwordHash !== null,
    hasRecoveryCode: recoveryHash !== null,
    recoverySaved,
    isAdmin,
  };
}

/** The computer may have been left signed in. An account made through another site has no password to ask for. */
export async function requirePassword(member: Viewer, password: string): Promise<void> {
  const { passwordHash } = await rowOf(member);
  if (passwordHash && !(await verifyPassword(password, passwordHash))) {
    throw new Problem("BAD_REQUEST", "That is not your current password.");
  }
}

export async function rename({ id }: Viewer, text: string): Promise<void> {
  const data = requireFitName(text);
  await takingName(data.name, db().player.update({ where: { id }, data }));
}

/** Ends every session, this one too. */
export async function changePassword(
  member: Viewer,
  { password, newPassword }: { password: string; newPassword: string },
) {
  await requirePassword(member, password);
  const passwordHash = await hashNewPassword(newPassword, member.name ?? "");
  await db().player.update({
    where: { id: member.id },
    data: { passwordHash, sessions: { deleteMany: {} } },
  });
}

export async function signOutEverywhere({ id }: Viewer): Promise<void> {
  await db().session.deleteMany({ where: { playerId: id } });
}
