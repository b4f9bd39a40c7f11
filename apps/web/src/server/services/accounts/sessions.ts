import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db, now, sql } from "@/server/platform/runtime";
import { DAY, shifted } from "@/server/platform/time";
import { ALLOWANCE } from "./allowance";

export const SESSION_DAYS = { account: 90, guest: 365 };

/** Whoever is asking: a member, who has an account, or a guest, who has no name. */
export interface Viewer {
  readonly id: string;
  readonly name: string | null;
}

export function requireViewer(viewer: Viewer | null): Viewer {
  if (!viewer) throw new Problem("UNAUTHORIZED", "Sign in, or start a game, to do that.");
  return viewer;
}

export function requireMember(viewer: Viewer | null): Viewer {
  if (!viewer?.name) throw new Problem("UNAUTHORIZED", "Sign in to do that.");
  return viewer;
}

export const BANNED = new Problem("FORBIDDEN", "Whoever runs this site has banned this account.");

const expiry = (days: number) => shifted(now(), days * DAY);

export async function startSession(playerId: string): Promise<string> {
  const id = newId();
  await db().session.create({ data: { id, playerId, expiresAt: expiry(SESSION_DAYS.account) } });
  await db().$executeRaw`DELETE FROM "Session" WHERE id IN (
    SELECT id FROM "Session" WHERE "playerId" = ${playerId} AND id <> ${id}
    ORDER BY "expiresAt" DESC OFFSET ${ALLOWANCE.sessions - 1})`;
  return id;
}

export async function createGuest(): Promise<{ guest: Viewer; sessionId: string }> {
  const [id, sessionId] = [newId(), newId()];
  await sql`WITH guest AS (INSERT INTO "Player" (id, "createdAt") VALUES (${id}, ${now()}))
    INSERT INTO "Session" (id, "playerId", "expiresAt") VALUES (${sessionId}, ${id}, ${expiry(SESSION_DAYS.guest)})`;
  return { guest: { id, name: null }, sessionId };
}

export async function getViewer(sessionId: string): Promise<Viewer | null> {
  const [viewer] = await sql<Viewer[]>`
    SELECT "Player".id, name FROM "Session" JOIN "Player" ON "Player".id = "playerId"
    WHERE "Session".id = ${sessionId} AND "expiresAt" > ${now()} AND NOT banned`;
  return viewer ?? null;
}

export async function endSession(id: string): Promise<void> {
  await db().session.deleteMany({ where: { id } });
}
