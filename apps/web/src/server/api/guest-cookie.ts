import { createHmac, timingSafeEqual } from "node:crypto";
import { parseCookie, stringifySetCookie } from "cookie";
import { cookieOptions, type RequestFacts } from "@/server/platform/request-facts";
import { runtime } from "@/server/platform/runtime";
import { DAY } from "@/server/platform/time";
import { getViewer, SESSION_DAYS, type Viewer } from "@/server/services/accounts/sessions";

const NAME = "jotto.guest";

function signed(sessionId: string): string {
  const signature = createHmac("sha256", runtime().authSecret)
    .update(`guest:${sessionId}`)
    .digest("base64url");
  return `${sessionId}.${signature}`;
}

export function guestCookie(sessionId: string, facts: RequestFacts): string {
  const maxAge = (SESSION_DAYS.guest * DAY) / 1000;
  return stringifySetCookie({ name: NAME, value: signed(sessionId), maxAge, ...cookieOptions(facts) });
}

export const endedGuestCookie = (facts: RequestFacts): string =>
  stringifySetCookie({ name: NAME, value: "", maxAge: 0, ...cookieOptions(facts) });

/** The session that the cookie names, if this server signed it. */
export function guestSessionIn(headers: Headers): string | null {
  const value = parseCookie(headers.get("cookie") ?? "")[NAME] ?? "";
  const [sessionId = ""] = value.split(".");
  const [given, expected] = [Buffer.from(value), Buffer.from(signed(sessionId))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? sessionId : null;
}

export async function getGuest(headers: Headers): Promise<Viewer | null> {
  const sessionId = guestSessionIn(headers);
  return sessionId ? getViewer(sessionId) : null;
}
