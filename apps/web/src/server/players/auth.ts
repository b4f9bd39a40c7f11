// Signing in and out, by next-auth. Its cookie holds just the token of a session row, which decides everything.
import { parseCookie } from "cookie";
import NextAuth, { CredentialsSignin, type Account, type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { NextRequest } from "next/server";
import { z } from "zod";
import { accountFor } from "@/server/accounts/identities";
import {
  BANNED,
  endSession,
  renewSession,
  SESSION_DAYS,
  startSession,
  type Viewer,
} from "@/server/accounts/sessions";
import { checkCredentials } from "@/server/accounts/sign-in";
import { isProblem } from "@/shared/problem";
import { guarded } from "@/server/http/guards";
import { name, password } from "@/server/http/inputs";
import { COOKIE_NAMES, endedGuestCookie, sessionFor } from "@/server/http/session-cookies";
import { cookieOptions, factsOf } from "@/server/platform/request-facts";
import { runtime } from "@/server/platform/runtime";
import { DAY } from "@/server/platform/time";
import { retireGuest } from "./departures";
import { providersFor } from "./providers";

/** Set by the sign-in page, to carry its answer through a visit to another site. */
const KEEP_GUEST_GAMES_COOKIE = "jotto.keep-guest-games";

const SignInForm = z.object({ name, password, keepGuestGames: z.string().optional() });

/** The sign-in page has a sentence for each code. */
const refused = (code: string) => Object.assign(new CredentialsSignin(), { code });

async function takeOverFromGuest(
  player: Viewer,
  headers: Headers,
  keepGames: string | undefined,
): Promise<Viewer> {
  const guest = await sessionFor("guest", parseCookie(headers.get("cookie") ?? "")[COOKIE_NAMES.guest]);
  if (guest) await retireGuest(guest.viewer.id, keepGames === "yes" ? player.id : null);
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

async function admitFromOutside({ provider, providerAccountId }: Account, headers: Headers): Promise<Viewer> {
  const issuer = runtime().settings.providers.find(({ id }) => id === provider)?.issuer ?? provider;
  const player = await accountFor({ issuer, subject: providerAccountId });
  return takeOverFromGuest(
    player,
    headers,
    parseCookie(headers.get("cookie") ?? "")[KEEP_GUEST_GAMES_COOKIE],
  );
}

/** next-auth sets the cookie afresh whenever it is asked for the session. */
async function renewedToken(sessionToken: string) {
  const session = await sessionFor("account", sessionToken);
  if (session?.needsRenewal) await renewSession(session, sessionToken);
  return session && { sessionToken, name: session.viewer.name };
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
    // Encrypted, the cookie would be lost with the secret, which is in no backup.
    jwt: {
      encode: ({ token }) => String(token?.sessionToken),
      decode: ({ token }) => ({ sessionToken: token }),
    },
    cookies: { sessionToken: { name: COOKIE_NAMES.account, options: cookieOptions(facts) } },
    providers: [
      Credentials({
        credentials: { name: {}, password: {} },
        authorize: (fields) => authorize(fields, headers),
      }),
      ...outside,
    ],
    callbacks: {
      async signIn({ account }) {
        if (!account || account.type === "credentials") return true;
        try {
          admitted = await admitFromOutside(account, headers);
          return true;
        } catch (error) {
          if (!isProblem(error) || error.code !== "FORBIDDEN") throw error;
          return `/sign-in?error=${error === BANNED ? "banned" : "closed"}`;
        }
      },
      async jwt({ token, user, account }) {
        if (account) {
          const { id, name } = account.type === "credentials" ? user : (admitted ?? {});
          return id ? { sessionToken: await startSession(id), name } : null;
        }
        // A throw would clear the cookie, and a database hiccup must not sign anyone out.
        return renewedToken(String(token.sessionToken)).catch(() => token);
      },
    },
    events: {
      async signOut(message) {
        if (!("token" in message)) return;
        const session = await sessionFor("account", String(message.token?.sessionToken));
        if (session) await endSession(session.id);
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
  const publicRequest = Object.defineProperty(new NextRequest(url, request), "url", { value: url });

  // With no provider of that name, next-auth sends the player back to the sign-in page with an error.
  const outside = await providersFor(pathname).catch((error: unknown) => {
    runtime().log.error({ requestId: facts.id, error }, "sign-in failed");
    return [];
  });
  const { handlers } = NextAuth(configFor(request.headers, outside));
  const answer = await (request.method === "GET" ? handlers.GET : handlers.POST)(publicRequest);
  const response = new Response(answer.body, answer);
  const signedIn = response.headers
    .getSetCookie()
    .some((cookie) => parseCookie(cookie)[COOKIE_NAMES.account]);
  if (signedIn) response.headers.append("set-cookie", endedGuestCookie(facts));
  return response;
});
