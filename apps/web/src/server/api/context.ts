import type { Limit } from "@/server/platform/rate-limiter";
import { factsOf } from "@/server/platform/request-facts";
import { runtime } from "@/server/platform/runtime";
import { PLAYER_GONE } from "@/server/platform/transactions";
import { createGuest, requireMember, type Viewer } from "@/server/services/accounts/sessions";
import { endedGuestCookie, getGuest, guestCookie, guestSessionIn } from "./guest-cookie";
import { getSignedIn } from "./session-cookie";

export type Context = ReturnType<typeof createContext>;

export function createContext(headers: Headers, responseHeaders = new Headers()) {
  const facts = factsOf(headers);
  let viewer: Promise<Viewer | null> | undefined;
  let player: Promise<Viewer> | undefined;

  // Lazy, so that a procedure which needs nobody does no I/O.
  const getViewer = () => (viewer ??= getSignedIn(headers).then((member) => member ?? getGuest(headers)));

  const endGuestCookie = () => responseHeaders.append("set-cookie", endedGuestCookie(facts));

  async function becomeGuest(): Promise<Viewer> {
    // A guest whose session has ended has just signed in. A new guest's game would never reach that account.
    if (guestSessionIn(headers)) {
      endGuestCookie();
      throw PLAYER_GONE;
    }
    const { guest, sessionId } = await createGuest();
    responseHeaders.append("set-cookie", guestCookie(sessionId, facts));
    return guest;
  }

  return {
    facts,
    getViewer,
    /** The viewer, who becomes a guest if they are nobody yet. */
    getPlayer: () => (player ??= getViewer().then((known) => known ?? becomeGuest())),
    endGuestCookie,
  };
}

/** For routes outside tRPC: the signed-in player, counted against a limit. */
export async function requireMemberWithin(context: Context, limit: Limit, action: string): Promise<Viewer> {
  const member = requireMember(await context.getViewer());
  await runtime().limiter.spend(limit, `${action}:${member.id}`);
  return member;
}
