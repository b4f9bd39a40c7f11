// The addresses and codes by which players let others in.
import type { Prisma, Transaction } from "@jotto/database";
import { logAction } from "@jotto/database/operator";
import type { Viewer } from "@/server/accounts/sessions";
import { closeLockedClass } from "@/server/classes/teaching";
import { Problem } from "@/shared/problem";
import { everyKind, kindOf } from "@/server/games/kind";
import { tidyCode } from "@/server/matches/codes";
import { db, now } from "@/server/platform/runtime";
import { classesWhere, commit, listsWhere, matchesWhere } from "@/server/platform/transactions";

const MOST_LISTED = 50;

/** The matches that somebody new could still enter. */
const openMatches = (): Prisma.MatchWhereInput => ({
  OR: everyKind().flatMap(([kind, { match }]) => (match?.open ? { kind, ...match.open } : [])),
});

const include = {
  host: { select: { name: true } },
  seats: { where: { position: 0 }, select: { name: true, playerId: true } },
} as const;

/** A guest has only the name that they gave for it. */
const hostOf = ({ host, hostId, seats }: Prisma.MatchGetPayload<{ include: typeof include }>) =>
  host?.name ?? seats.find(({ playerId }) => playerId === hostId)?.name ?? "a guest";

const NEWEST = { orderBy: { createdAt: "desc" }, take: MOST_LISTED } as const;

export async function findLinks(where: Prisma.MatchWhereInput) {
  const matches = await db().match.findMany({ where: { ...where, ...openMatches() }, include, ...NEWEST });
  return matches.map((match) => ({
    id: match.id,
    kind: match.kind,
    name: null as string | null,
    host: hostOf(match),
    madeAt: match.createdAt.toISOString(),
  }));
}

/** A player's open matches and classes, newest first. */
export async function linksOf({ id: hostId, name: host }: Viewer) {
  const classes = await db().class.findMany({ where: { teacherId: hostId, closedAt: null }, ...NEWEST });
  return [
    ...(await findLinks({ hostId })),
    ...classes.map(({ id, name, createdAt }) => ({
      id,
      kind: "class" as const,
      name,
      host: host ?? "",
      madeAt: createdAt.toISOString(),
    })),
  ].sort((a, b) => b.madeAt.localeCompare(a.madeAt));
}

const byIdOrCode = (key: string) => [{ id: key }, { code: tidyCode(key) }];

/** Withdraws whatever has this key, and says what that was and whose. */
async function withdraw(tx: Transaction, key: string) {
  const byKey = byIdOrCode(key);
  const match = await tx.match.findFirst({ where: { AND: [openMatches(), { OR: byKey }] }, include });
  if (match) {
    // With no host, nobody can open it again.
    await tx.match.update({ where: { id: match.id }, data: { hostId: match.code ? null : undefined } });
    await kindOf(match).match?.close?.(tx, match);
    return { subject: `a ${match.kind} by ${hostOf(match)}`, subjectId: match.hostId };
  }
  const where = { closedAt: null, OR: [...byKey, { link: key }] };
  const found = await tx.class.findFirst({ where, include: { teacher: true } });
  if (found) {
    await closeLockedClass(tx, found.id);
    return { subject: `a class by ${found.teacher.name}`, subjectId: found.teacherId };
  }
  const list = await tx.wordList.findUnique({ where: { shareId: key }, include: { owner: true } });
  if (list) {
    await tx.wordList.update({ where: { id: list.id }, data: { shareId: null } });
    return { subject: `a shared list by ${list.owner?.name}`, subjectId: list.ownerId };
  }
  const review = await tx.game.findUnique({ where: { shareId: key }, include: { player: true } });
  if (!review) throw new Problem("no-such-link");
  await tx.game.update({ where: { id: review.id }, data: { shareId: null } });
  return { subject: `a shared review by ${review.player?.name ?? "a guest"}`, subjectId: review.playerId };
}

/** `link` is a whole address, the id at its end, or a code. Gives what was withdrawn. */
export async function withdrawLink(admin: Viewer, link: string): Promise<{ withdrawn: string }> {
  const path = link.trim().replace(/\/*([?#].*)?$/, "");
  const key = path.split("/").at(-1) ?? "";
  const byKey = byIdOrCode(key);
  const theClass = { OR: [...byKey, { link: key }] };
  const locks = {
    lists: listsWhere({ shareId: key }),
    classes: classesWhere(theClass),
    matches: matchesWhere({ OR: [...byKey, { class: theClass }] }),
  };
  return commit({ player: null, ...locks }, async (tx) => {
    const withdrawn = await withdraw(tx, key);
    await logAction(tx, { by: admin, at: now(), action: "withdraw", ...withdrawn });
    return { withdrawn: withdrawn.subject };
  });
}
