// The two cookies that say who is asking: an account's and a guest's. Each holds the token of a session.
import { createHmac, timingSafeEqual } from "node:crypto";
import { stringifySetCookie, type Cookies } from "cookie";
import { decode } from "next-auth/jwt";
import { getSession, SESSION_DAYS } from "@/server/accounts/sessions";
import { newId } from "@/server/platform/ids";
import { cookieOptions, type RequestFacts } from "@/server/platform/request-facts";
import { runtime } from "@/server/platform/runtime";
import { DAY } from "@/server/platform/time";

export const COOKIE_NAMES = { account: "jotto.session", guest: "jotto.guest" } as const;

type Holder = keyof typeof COOKIE_NAMES;

export function sessionCookie(holder: Holder, token: string, facts: RequestFacts): string {
  const maxAge = (SESSION_DAYS[holder] * DAY) / 1000;
  return stringifySetCookie({ name: COOKIE_NAMES[holder], value: token, maxAge, ...cookieOptions(facts) });
}

export const endedGuestCookie = (facts: RequestFacts): string =>
  stringifySetCookie({ name: COOKIE_NAMES.guest, value: "", maxAge: 0, ...cookieOptions(facts) });

/** The signature tells a guest who has just signed in from a stranger with some other site's cookie. */
export function guestToken(id = newId()): string {
  return `${id}.${createHmac("sha256", runtime().authSecret).update(`guest:${id}`).digest("base64url")}`;
}

export function isOurGuestToken(token = ""): boolean {
  const given = Buffer.from(token);
  const expected = Buffer.from(guestToken(token.split(".")[0]));
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/** A token of 1.1.0 or earlier names its session's id, under the server's secret. */
async function signedIdIn(holder: Holder, token: string): Promise<string | undefined> {
  if (holder === "guest") return isOurGuestToken(token) ? token.split(".")[0] : undefined;
  const secret = runtime().authSecret;
  const claims = await decode({ token, secret, salt: COOKIE_NAMES.account }).catch(() => null);
  return typeof claims?.sid === "string" ? claims.sid : undefined;
}

export async function sessionFor(holder: Holder, token: string | undefined) {
  if (!token) return null;
  let session = await getSession(token);
  if (!session) {
    const signedId = await signedIdIn(holder, token);
    session = signedId ? await getSession(token, signedId) : null;
  }
  return session && { ...session, holder, token };
}

export const sessionIn = async (cookies: Cookies) =>
  (await sessionFor("account", cookies[COOKIE_NAMES.account])) ??
  sessionFor("guest", cookies[COOKIE_NAMES.guest]);
