// Signing in and out, by next-auth. Its token holds just the id of a session row, which decides everything.
import { parseCookie } from "cookie";
import NextAuth, { CredentialsSignin, type Account, type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { NextRequest } from "next/server";
import { z } from "zod";
import { isProblem } from "@/server/platform/problem";
import { cookieOptions, factsOf } from "@/server/platform/request-facts";
import { runtime } from "@/server/platform/runtime";
import { DAY } from "@/server/platform/time";
import { retireGuest } from "@/server/services/players/departures";
import { accountFor } from "@/server/services/accounts/identities";
import {
  BANNED,
  endSession,
  getViewer,
  SESSION_DAYS,
  startSession,
  type Viewer,
} from "@/server/services/accounts/sessions";
import { checkCredentials } from "@/server/services/accounts/sign-in";
import { guarded } from "./guards";
import { endedGuestCookie, getGuest } from "./guest-cookie";
import { text } from "./inputs";
import { providersFor } from "./providers";
import { SESSION_COOKIE } from "./session-cookie";

/** Set by the sign-in page, to carry its answer through a visit to another site. */
const KEEP_GUEST_GAMES_COOKIE = "jotto.keep-guest-games";

const SignInForm = z.object({ name: text(200), password: text(1000), keepGuestGames: z.string().optional() });

/** The sign-in page has a sentence for each code. */
const refused = (code: string) => Object.assign(new CredentialsSignin(), { code });

async function takeOverFromGuest(
  player: Viewer,
  headers: Headers,
  keepGames: string | undefined,
): Promise<Viewer> {
  const guest = await getGuest(headers);
  if (guest) await retireGuest(guest.id, keepGames === "yes" ? player.id : null);
  return player;
}

async function authorize(fields: unknown, headers: Headers): Promise<Viewer | null> {
  const form = SignInForm.safeParse(fields);
  if (!form.success) return null;
  const player = await checkCredentials(form.data, factsOf(headers).address).catch((error: unknown) => {
    if (error === BANNED) throw refused("banned");
    throw isProblem(error) && error.code === "TOO_MANY_REQUESTS" ? refused("too-many-tries") : error;
  });
  return player && takeOverFromGuest(player, headers, form.data.keepGuestGames);
}

async function admitFromOutside(
  { provider, providerAccountId }: Account,
  name: string,
  headers: Headers,
): Promise<Viewer> {
  const issuer = runtime().settings.providers.find(({ id }) => id === provider)?.issuer ?? provider;
  const player = await accountFor({ issuer, subject: providerAccountId }, name);
  return takeOverFromGuest(
    player,
    headers,
    parseCookie(headers.get("cookie") ?? "")[KEEP_GUEST_GAMES_COOKIE],
  );
}

function configFor(headers: Headers, outside: NextAuthConfig["providers"]): NextAuthConfig {
  const { authSecret, log } = runtime();
  const facts = factsOf(headers);
  let admitted: Viewer | undefined;
  return {
    secret: authSecret,
    trustHost: true,
    basePath: "/api/auth",
    pages: { signIn: "/sign-in", error: "/sign-in" },
    session: { strategy: "jwt", maxAge: (SESSION_DAYS.account * DAY) / 1000 },
    cookies: { sessionToken: { name: SESSION_COOKIE, options: cookieOptions(facts) } },
    providers: [
      Credentials({
        credentials: { name: {}, password: {} },
        authorize: (fields) => authorize(fields, headers),
      }),
      ...outside,
    ],
    callbacks: {
      async signIn({ user, account }) {
        if (!account || account.type === "credentials") return true;
        try {
          admitted = await admitFromOutside(account, user.name ?? "", headers);
          return true;
        } catch (error) {
          if (!isProblem(error) || error.code !== "FORBIDDEN") throw error;
          return `/sign-in?error=${error === BANNED ? "banned" : "closed"}`;
        }
      },
      async jwt({ token, user, account }) {
        if (account) {
          const { id, name } = account.type === "credentials" ? user : (admitted ?? {});
          return id ? { sid: await startSession(id), name } : null;
        }
        // A throw would clear the cookie, and a database hiccup must not sign anyone out.
        const viewer = await getViewer(String(token.sid)).catch(() => ({ name: token.name }));
        return viewer && { sid: token.sid, name: viewer.name };
      },
    },
    events: {
      async signOut(message) {
        if ("token" in message && message.token) await endSession(String(message.token.sid));
      },
    },
    logger: {
      error(error) {
        if (!(error instanceof CredentialsSignin))
          log.error({ requestId: facts.id, error }, "sign-in failed");
      },
    },
  };
}

export const handleAuth = guarded(async (request) => {
  const facts = factsOf(request.headers);
  // Next calls every host "localhost", and a redirect there would lose the cookies of 127.0.0.1.
  const { pathname, search } = new URL(request.url);
  const url = (runtime().settings.signInOrigin ?? facts.origin) + pathname + search;
  const asSeen = Object.defineProperty(new NextRequest(url, request), "url", { value: url });

  // With no provider of that name, next-auth sends the player back to the sign-in page with an error.
  const outside = await providersFor(pathname).catch((error: unknown) => {
    runtime().log.error({ requestId: facts.id, error }, "sign-in failed");
    return [];
  });
  const { handlers } = NextAuth(configFor(request.headers, outside));
  const answer = await (request.method === "GET" ? handlers.GET : handlers.POST)(asSeen);
  const response = new Response(answer.body, answer);
  const signedIn = response.headers.getSetCookie().some((cookie) => parseCookie(cookie)[SESSION_COOKIE]);
  if (signedIn) response.headers.append("set-cookie", endedGuestCookie(facts));
  return response;
});
