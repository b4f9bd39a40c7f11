import { hash } from "node:crypto";
import { Problem } from "@/shared/problem";
import { newId } from "@/server/platform/ids";
import { db, now, runtime } from "@/server/platform/runtime";
import { DAY, shifted } from "@/server/platform/time";
import { ALLOWANCE } from "./allowance";

export const SESSION_DAYS = { account: 90, guest: 365 };

/** Whoever is asking: a member, who has an account, or a guest, who has no name. */
export interface Viewer {
  readonly id: string;
  readonly name: string | null;
}

export function requireViewer(viewer: Viewer | null): Viewer {
  if (!viewer) throw new Problem("needs-player");
  return viewer;
}

export function requireMember(viewer: Viewer | null): Viewer {
  if (!viewer?.name) throw new Problem("needs-account");
  return viewer;
}

export const BANNED = new Problem("banned");

/** The database holds only the hash of a session's token, so a backup cannot be used to sign in. */
export interface Session {
  readonly id: string;
  readonly viewer: Viewer;
  /** It was last renewed over a day ago. */
  readonly needsRenewal: boolean;
}

const hashOf = (token: string) => hash("sha256", token, "base64url");

const expiry = (days: number) => shifted(now(), days * DAY);

/** Gives the token for the browser's cookie. */
export async function startSession(playerId: string): Promise<string> {
  const id = newId();
  const token = newId();
  const expiresAt = expiry(SESSION_DAYS.account);
  await db().session.create({ data: { id, tokenHash: hashOf(token), playerId, expiresAt } });
  await db().$executeRaw`DELETE FROM "Session" WHERE id IN (
    SELECT id FROM "Session" WHERE "playerId" = ${playerId} AND id <> ${id}
    ORDER BY "expiresAt" DESC OFFSET ${ALLOWANCE.sessions - 1})`;
  return token;
}

/** In one statement, where a nested write would make five: a whole class arrives at once. */
export async function createGuest(token: string): Promise<Viewer> {
  const id = newId();
  await db().$executeRaw`
    WITH guest AS (INSERT INTO "Player" (id, "createdAt") VALUES (${id}, ${now()}))
    INSERT INTO "Session" (id, "tokenHash", "playerId", "expiresAt")
    VALUES (${newId()}, ${hashOf(token)}, ${id}, ${expiry(SESSION_DAYS.guest)})`;
  return { id, name: null };
}

/** `signedId` is the session that a token names under this server's signature, where its hash is not on record. */
export async function getSession(token: string, signedId?: string): Promise<Session | null> {
  const found = await db().session.findUnique({
    where: signedId ? { id: signedId } : { tokenHash: hashOf(token) },
    select: { id: true, expiresAt: true, player: { select: { id: true, name: true, banned: true } } },
  });
  if (!found || found.expiresAt <= now() || found.player.banned) return null;
  const { id, name } = found.player;
  const isStale = found.expiresAt < expiry(SESSION_DAYS[name ? "account" : "guest"] - 1);
  return { id: found.id, viewer: { id, name }, needsRenewal: isStale || signedId !== undefined };
}

/** False when the session has just ended, or nothing can be written. */
export async function renewSession({ id, viewer }: Session, token: string): Promise<boolean> {
  if (runtime().database.isFull()) return false;
  const expiresAt = expiry(SESSION_DAYS[viewer.name ? "account" : "guest"]);
  const { count } = await db().session.updateMany({
    where: { id },
    data: { expiresAt, tokenHash: hashOf(token) },
  });
  return count > 0;
}

export async function endSession(id: string): Promise<void> {
  await db().session.deleteMany({ where: { id } });
}

/** For the guests of earlier releases, whose tokens follow from their sessions' ids. A backup then brings them back too. */
export async function recordGuestTokens(tokenOf: (sessionId: string) => string): Promise<void> {
  for (;;) {
    const where = { tokenHash: null, player: { name: null } };
    const ids = (await db().session.findMany({ where, take: 2000 })).map(({ id }) => id);
    if (ids.length === 0) return;
    await db().$executeRaw`
      UPDATE "Session" SET "tokenHash" = known.hash
      FROM unnest(${ids}::text[], ${ids.map(tokenOf).map(hashOf)}::text[]) AS known(id, hash)
      WHERE "Session".id = known.id`;
  }
}
