import type { Viewer } from "@/server/accounts/sessions";
import { settingsOf } from "@/server/accounts/settings";
import { Problem } from "@/shared/problem";
import { lastDailyBackup } from "@/server/platform/daily-backups";
import { db, now } from "@/server/platform/runtime";
import { DAY, dayOf, shifted, startOfDay } from "@/server/platform/time";
import { findLinks } from "./links";

const MOST_ACTIONS = 50;
const ACTIONS_KEPT_FOR = 365 * DAY;

export async function requireAdmin(member: Viewer): Promise<void> {
  if (!(await settingsOf(member)).isAdmin) throw new Problem("not-an-admin");
}

/** Today is by UTC. */
export async function getOverview() {
  const today = { gte: startOfDay(dayOf(now())) };
  const games = await db().game.groupBy({
    by: ["kind"],
    where: { startedAt: today },
    _count: true,
    orderBy: { kind: "asc" },
  });
  const actions = await db().operatorAction.findMany({ orderBy: { at: "desc" }, take: MOST_ACTIONS });
  return {
    newAccounts: await db().player.count({ where: { createdAt: today, name: { not: null } } }),
    newGuests: await db().player.count({ where: { createdAt: today, name: null } }),
    games: games.map(({ kind, _count }) => ({ kind, count: _count })),
    backup: await lastDailyBackup(),
    invitations: await findLinks({ listed: true, status: "waiting" }),
    actions: actions.map(({ id, at, by, action, subject }) => ({
      id,
      at: at.toISOString(),
      by,
      action,
      subject,
    })),
  };
}

export async function clearOldActions(): Promise<void> {
  await db().operatorAction.deleteMany({ where: { at: { lt: shifted(now(), -ACTIONS_KEPT_FOR) } } });
}
