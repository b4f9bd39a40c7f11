// The server's only use of next-auth. Its token holds just the id of a session row, which decides everything.
import { parseCookie } from "cookie";
import NextAuth, { CredentialsSignin, type NextAuthConfig } from "next-auth";
import { decode } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import { NextRequest } from "next/server";
import { z } from "zod";
import { isProblem } from "@/server/platform/problem";
import { cookieOptions, factsOf } from "@/server/platform/request-facts";
import { runtime } from "@/server/platform/runtime";
import { DAY } from "@/server/platform/time";
import { retireGuest } from "@/server/services/accounts/guests";
import {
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

const COOKIE = "jotto.session";

const SignInForm = z.object({ name: text(200), password: text(1000), keepGuestGames: z.string().optional() });

class TooManyTries extends CredentialsSignin {
  override code = "too-many-tries";
}

async function authorize(fields: unknown, headers: Headers): Promise<Viewer | null> {
  const form = SignInForm.safeParse(fields);
  if (!form.success) return null;
  const player = await checkCredentials(form.data, factsOf(headers).address).catch((error: unknown) => {
    throw isProblem(error) && error.code === "TOO_MANY_REQUESTS" ? new TooManyTries() : error;
  });
  const guest = player && (await getGuest(headers));
  if (guest) await retireGuest(guest.id, form.data.keepGuestGames === "yes" ? player.id : null);
  return player;
}

function configFor(headers: Headers): NextAuthConfig {
  const { authSecret, log } = runtime();
  const facts = factsOf(headers);
  return {
    secret: authSecret,
    trustHost: true,
    basePath: "/api/auth",
    pages: { signIn: "/sign-in", error: "/sign-in" },
    session: { strategy: "jwt", maxAge: (SESSION_DAYS.account * DAY) / 1000 },
    cookies: { sessionToken: { name: COOKIE, options: cookieOptions(facts) } },
    providers: [
      Credentials({
        credentials: { name: {}, password: {} },
        authorize: (fields) => authorize(fields, headers),
      }),
    ],
    callbacks: {
      async jwt({ token, user, trigger }) {
        if (trigger === "signIn" && user.id) return { sid: await startSession(user.id), name: user.name };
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
  const url = facts.origin + pathname + search;
  const asSeen = Object.defineProperty(new NextRequest(url, request), "url", { value: url });

  const { handlers } = NextAuth(configFor(request.headers));
  const answer = await (request.method === "GET" ? handlers.GET : handlers.POST)(asSeen);
  const response = new Response(answer.body, answer);
  const signedIn = response.headers.getSetCookie().some((cookie) => parseCookie(cookie)[COOKIE]);
  if (signedIn) response.headers.append("set-cookie", endedGuestCookie(facts));
  return response;
});

export async function getSignedIn(headers: Headers): Promise<Viewer | null> {
  const token = parseCookie(headers.get("cookie") ?? "")[COOKIE];
  if (!token) return null;
  const claims = await decode({ token, secret: runtime().authSecret, salt: COOKIE }).catch(() => null);
  return typeof claims?.sid === "string" ? getViewer(claims.sid) : null;
}
