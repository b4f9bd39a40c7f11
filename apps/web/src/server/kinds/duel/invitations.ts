// Who may keep a duel's second seat for whom.
import type { Prisma, Transaction } from "@jotto/database";
import { IN_THE_RANKINGS } from "@jotto/database/operator";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { db, now, runtime } from "@/server/platform/runtime";
import { DAY, shifted } from "@/server/platform/time";
import { requireNotBlocked } from "@/server/rivals/blocks";
import { getRival } from "@/server/rivals/rivals";

const INVITATIONS = { count: 30, minutes: 60 };
const MOST_UNANSWERED = 3;

export interface Invitee {
  readonly playerId: string;
  /** A guest's. An account goes by its own. */
  readonly name: string | null;
}

export const countInvitation = (host: Viewer) => runtime().limiter.spend(INVITATIONS, `invite:${host.id}`);

/** A rival, or anyone with a profile. Only an account may ask a stranger, since a guest could shed a block with its cookie. */
export async function requireInvitee(host: Viewer, playerId: string, rated = false): Promise<Invitee> {
  const rival = await getRival(host.id, playerId);
  if (rival && !rival.isAccount) {
    if (rated) throw new Problem("rival-is-guest");
    return { playerId, name: rival.name };
  }
  if (!rival) {
    const where = { id: playerId, name: { not: null }, ...IN_THE_RANKINGS };
    if (playerId === host.id || !(await db().player.count({ where }))) throw new Problem("no-such-player");
    if (!host.name) throw new Problem("challenge-needs-account");
  }
  return { playerId, name: null };
}

/** Both players are locked. */
export async function requireMayInvite(tx: Transaction, hostId: string, playerId: string): Promise<void> {
  if (!(await tx.player.count({ where: { id: playerId } }))) throw new Problem("no-such-player");
  await requireNotBlocked(tx, hostId, playerId);
  const OR: Prisma.MatchWhereInput[] = [
    { status: "waiting" },
    { ending: { in: ["declined", "withdrawn"] }, movedAt: { gt: shifted(now(), -DAY) } },
  ];
  const unanswered = await tx.match.count({
    where: { kind: "duel", hostId, seats: { some: { playerId } }, OR },
  });
  if (unanswered >= MOST_UNANSWERED) throw new Problem("invitations-unanswered", { most: MOST_UNANSWERED });
}
