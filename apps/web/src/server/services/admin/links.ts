// The addresses and codes by which players let others in.
import type { GameKind, Match, Prisma, Transaction } from "@jotto/database";
import { logAction } from "@jotto/database/operator";
import { Problem } from "@/server/platform/problem";
import { db, now } from "@/server/platform/runtime";
import { commit } from "@/server/platform/transactions";
import type { Viewer } from "../accounts/sessions";
import { classAndRaces } from "../kinds/class/store";
import { closeClasses } from "../kinds/class/teaching";
import { closeRoom } from "../kinds/race/rounds";
import { tidyCode } from "../matches/codes";
import { callOff, findMatches } from "../matches/turns";

const MOST_LISTED = 50;

const WITHDRAW: Partial<Record<GameKind, (tx: Transaction, match: Match) => Promise<unknown>>> = {
  challenge: (tx, { id }) => tx.match.update({ where: { id }, data: { status: "finished" } }),
  class: (tx, { id }) => closeClasses(tx, [id]),
  async race(tx, match) {
    await closeRoom(tx, match);
    // With no host, nobody can open it again.
    await tx.match.update({ where: { id: match.id }, data: { hostId: null } });
  },
  async duel(tx, { id }) {
    for (const match of await findMatches({ where: { id } }, tx)) await callOff(tx, match);
  },
};

/** The matches that somebody new could still enter. */
const OPEN = {
  OR: [
    { code: { not: null } },
    { status: "waiting" },
    { kind: { in: ["challenge", "class"] }, status: "playing" },
  ],
} satisfies Prisma.MatchWhereInput;

const include = {
  host: { select: { name: true } },
  seats: { where: { position: 0 }, select: { name: true, playerId: true } },
} as const;

/** A guest has only the name that they gave for it. */
const hostOf = ({ host, hostId, seats }: Prisma.MatchGetPayload<{ include: typeof include }>) =>
  host?.name ?? seats.find(({ playerId }) => playerId === hostId)?.name ?? "a guest";

export async function findLinks(where: Prisma.MatchWhereInput) {
  const matches = await db().match.findMany({
    where: { ...where, ...OPEN },
    include,
    orderBy: { createdAt: "desc" },
    take: MOST_LISTED,
  });
  return matches.map((match) => {
    const { id, kind, name, createdAt } = match;
    return { id, kind, name, host: hostOf(match), madeAt: createdAt.toISOString() };
  });
}

/** `link` is a whole address, the id at its end, or a code. Gives what was withdrawn. */
export async function withdrawLink(admin: Viewer, link: string): Promise<{ withdrawn: string }> {
  const key =
    link
      .trim()
      .replace(/\/*([?#].*)?$/, "")
      .split("/")
      .at(-1) ?? "";
  const where = { AND: [OPEN, { OR: [{ id: key }, { link: key }, { code: tidyCode(key) }] }] };
  const { id = "" } = (await db().match.findFirst({ where })) ?? {};
  return commit({ player: null, matches: classAndRaces(id) }, async (tx) => {
    const match = await tx.match.findFirst({ where: { id, ...OPEN }, include });
    const review = await tx.game.findUnique({ where: { shareId: key }, include: { player: true } });
    if (match) await WITHDRAW[match.kind]?.(tx, match);
    else if (review) await tx.game.update({ where: { id: review.id }, data: { shareId: null } });
    else throw new Problem("NOT_FOUND", "Nothing open has that link or code.");
    const withdrawn = match
      ? `a ${match.kind} by ${hostOf(match)}`
      : `a shared review by ${review?.player?.name ?? "a guest"}`;
    const subjectId = match?.hostId ?? review?.playerId ?? null;
    await logAction(tx, { by: admin, at: now(), action: "withdraw", subject: withdrawn, subjectId });
    return { withdrawn };
  });
}
