import type { Transaction } from "@jotto/database";
import { nameKeyOf } from "@jotto/database/accounts";
import { changeVisibility } from "@jotto/database/operator";
import type { Locale } from "@jotto/messages";
import { languageOf, type Language } from "@jotto/words/languages";
import { Problem } from "@/shared/problem";
import { announceChange } from "@/server/platform/events";
import { verifyPassword } from "@/server/platform/passwords";
import { db } from "@/server/platform/runtime";
import { commit, matchesWhere } from "@/server/platform/transactions";
import { requireInoffensiveName, withNameClashCheck, type Name } from "./names";
import { hashNewPassword } from "./password-policy";
import type { Viewer } from "./sessions";

const rowOf = ({ id }: Viewer) => db().player.findUniqueOrThrow({ where: { id } });

export async function settingsOf(member: Viewer) {
  const { offBoards, passwordHash, recoveryHash, recoverySaved, isAdmin, mustChooseName } =
    await rowOf(member);
  return {
    offBoards,
    hasPassword: passwordHash !== null,
    hasRecoveryCode: recoveryHash !== null,
    recoverySaved,
    isAdmin,
    mustChooseName,
  };
}

/** Asked again because the device may have been left signed in. An account made through another site has no password to ask for. */
export async function requirePassword(member: Viewer, password: string): Promise<void> {
  const { passwordHash } = await rowOf(member);
  if (passwordHash && !(await verifyPassword(password, passwordHash))) {
    throw new Problem("wrong-password");
  }
}

/** The locks that `renameAccount` needs. */
export const locksToRename = (id: string) => ({
  player: id,
  matches: matchesWhere({ seats: { some: { playerId: id, name: { not: null } } } }),
});

/** Also renames the seats that took the old name. */
export async function renameAccount(tx: Transaction, id: string, named: Name): Promise<void> {
  const { name: old } = await tx.player.findUniqueOrThrow({ where: { id } });
  await withNameClashCheck(
    named.name,
    tx.player.update({ where: { id }, data: { ...named, mustChooseName: false } }),
  );
  const seats = await tx.seat.findMany({
    where: { playerId: id, name: { not: null } },
    include: { match: { select: { hostId: true } } },
  });
  const stale = seats.filter(({ name }) => nameKeyOf(name ?? "") === nameKeyOf(old ?? ""));
  await tx.seat.updateMany({ where: { id: { in: stale.map(({ id }) => id) } }, data: { name: named.name } });
  await announceChange(tx, [...new Set(stale.map(({ match }) => match.hostId))]);
}

export async function rename({ id }: Viewer, text: string): Promise<void> {
  const named = requireInoffensiveName(text);
  await commit(locksToRename(id), (tx) => renameAccount(tx, id, named));
}

export const setOffBoards = ({ id }: Viewer, offBoards: boolean): Promise<void> =>
  commit({ player: id }, (tx) => changeVisibility(tx, id, { offBoards }));

/** Ends every session, this one too. */
export async function changePassword(
  member: Viewer,
  { password, newPassword }: { password: string; newPassword: string },
) {
  await requirePassword(member, password);
  const passwordHash = await hashNewPassword(newPassword, member.name ?? "");
  await commit({ player: member.id }, async (tx) => {
    await tx.player.update({
      where: { id: member.id },
      data: { passwordHash, sessions: { deleteMany: {} } },
    });
  });
}

export const signOutEverywhere = ({ id }: Viewer): Promise<void> =>
  commit({ player: id }, async (tx) => {
    await tx.session.deleteMany({ where: { playerId: id } });
  });

export async function wordLanguageOf(viewer: Viewer | null, locale: Locale): Promise<Language> {
  const chosen =
    viewer && (await db().player.findUnique({ where: { id: viewer.id }, select: { wordLanguage: true } }));
  return languageOf(chosen?.wordLanguage ?? locale);
}

export const chooseLanguage = ({ id }: Viewer, data: { locale: Locale } | { wordLanguage: Language }) =>
  commit({ player: id }, async (tx) => {
    await tx.player.update({ where: { id }, data });
  });

/** For a guest who signs in. What the account has chosen stays. */
export async function handOverLanguages(tx: Transaction, guestId: string, accountId: string): Promise<void> {
  const { locale, wordLanguage } = await tx.player.findUniqueOrThrow({ where: { id: guestId } });
  await tx.player.updateMany({ where: { id: accountId, locale: null }, data: { locale } });
  await tx.player.updateMany({ where: { id: accountId, wordLanguage: null }, data: { wordLanguage } });
}
