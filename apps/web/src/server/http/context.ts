import { parseCookie, parseSetCookie } from "cookie";
import {
  createGuest,
  renewSession,
  requireMember,
  type Session,
  type Viewer,
} from "@/server/accounts/sessions";
import type { Limit } from "@/server/platform/rate-limiter";
import { factsOf } from "@/server/platform/request-facts";
import { runtime } from "@/server/platform/runtime";
import { PLAYER_GONE } from "@/server/platform/transactions";
import {
  COOKIE_NAMES,
  endedGuestCookie,
  guestToken,
  isOurGuestToken,
  sessionCookie,
  sessionIn,
} from "./session-cookies";

export type Context = ReturnType<typeof createContext>;

/** `responseHeaders` is absent where no cookie can be set, as in a page. */
export function createContext(headers: Headers, responseHeaders?: Headers) {
  const facts = factsOf(headers);
  const cookies = parseCookie(headers.get("cookie") ?? "");
  const setCookie = (cookie: string) => responseHeaders?.append("set-cookie", cookie);
  const cookiesSet = () => responseHeaders?.getSetCookie() ?? [];
  const endGuestCookie = () => setCookie(endedGuestCookie(facts));
  let session: Promise<Session | null> | undefined;
  let player: Promise<Viewer> | undefined;

  /** A session and its cookie are renewed together, or the cookie would run out first. */
  async function findSession(): Promise<Session | null> {
    const found = await sessionIn(cookies);
    if (found?.needsRenewal && responseHeaders && (await renewSession(found, found.token)))
      setCookie(sessionCookie(found.holder, found.token, facts));
    return found ?? null;
  }

  // Lazy, so that a procedure which needs nobody does no I/O.
  const getSession = () => (session ??= findSession());
  const getViewer = async () => (await getSession())?.viewer ?? null;

  async function becomeGuest(): Promise<Viewer> {
    // A guest whose session has ended has just signed in. A new guest's game would never reach that account.
    if (isOurGuestToken(cookies[COOKIE_NAMES.guest])) {
      endGuestCookie();
      throw PLAYER_GONE;
    }
    const token = guestToken();
    const guest = await createGuest(token);
    setCookie(sessionCookie("guest", token, facts));
    return guest;
  }

  async function getViewerAfterResponse(): Promise<Viewer | null> {
    const after = { ...cookies };
    for (const { name, value } of cookiesSet().map((line) => parseSetCookie(line))) after[name] = value;
    return (await sessionIn(after))?.viewer ?? null;
  }

  return {
    facts,
    idempotencyKey: headers.get("idempotency-key"),
    hasAccountCookie: Boolean(cookies[COOKIE_NAMES.account]),
    getSession,
    getViewer,
    /** The viewer, who becomes a guest if they are nobody yet. */
    getPlayer: () => (player ??= getViewer().then((known) => known ?? becomeGuest())),
    /** Who the browser will be, once it has taken this response's cookies. */
    getViewerAfterResponse,
    setCookie,
    cookiesSet,
    endGuestCookie,
  };
}

/** For routes outside tRPC: the signed-in player, counted against a limit. */
export async function requireMemberWithin(context: Context, limit: Limit, action: string): Promise<Viewer> {
  const member = requireMember(await context.getViewer());
  await runtime().limiter.spend(limit, `${action}:${member.id}`);
  return member;
}
