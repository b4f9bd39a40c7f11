import { parseCookie } from "cookie";
import { LRUCache } from "lru-cache";
import { decode } from "next-auth/jwt";
import { runtime } from "@/server/platform/runtime";
import { getViewer, type Viewer } from "@/server/services/accounts/sessions";

export const SESSION_COOKIE = "jotto.session";

/** Decrypting a token costs more than a move does. The session's row is still checked every time. */
const sessionIds = new LRUCache<string, string>({
  max: 10_000,
  ignoreFetchAbort: true,
  async fetchMethod(token) {
    const claims = await decode({ token, secret: runtime().authSecret, salt: SESSION_COOKIE }).catch(
      () => null,
    );
    return typeof claims?.sid === "string" ? claims.sid : undefined;
  },
});

export async function getSignedIn(headers: Headers): Promise<Viewer | null> {
  const token = parseCookie(headers.get("cookie") ?? "")[SESSION_COOKIE];
  const sessionId = token && (await sessionIds.fetch(token));
  return sessionId ? getViewer(sessionId) : null;
}
