// The other sites that players may sign in through. Jotto wants a subject of each, and no name or e-mail address.
import { LRUCache } from "lru-cache";
import { customFetch, type NextAuthConfig, type Profile } from "next-auth";
import GitHub from "next-auth/providers/github";
import { z } from "zod";
import { bareIssuer } from "@/server/accounts/identities";
import { runtime } from "@/server/platform/runtime";
import type { Settings } from "@/server/platform/settings";
import { HOUR } from "@/server/platform/time";

type Site = Settings["providers"][number];
type Provider = NextAuthConfig["providers"][number];

/** A provider that hangs must come to an error, which the sign-in page can then tell of. */
const fetchWithTimeout: typeof fetch = (url, init) =>
  fetch(url, { ...init, signal: AbortSignal.timeout(8000) });

async function getJson(url: string, token?: string): Promise<unknown> {
  const headers = { "user-agent": "jotto", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetchWithTimeout(url, { headers });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

const gitHub = ({ clientId, clientSecret }: Site): Provider =>
  GitHub({
    clientId,
    clientSecret,
    [customFetch]: fetchWithTimeout,
    authorization: { params: { scope: "" } },
    // next-auth's own would go on to ask for e-mail addresses.
    userinfo: {
      url: "https://api.github.com/user",
      request: ({ tokens }: { tokens: { access_token?: string } }) =>
        getJson("https://api.github.com/user", tokens.access_token),
    },
    profile: ({ id }) => ({ id: String(id) }),
  });

const Discovery = z.object({
  issuer: z.string(),
  token_endpoint_auth_methods_supported: z.array(z.string()).default([]),
});

const discoveries = new LRUCache<string, z.infer<typeof Discovery>>({
  max: 1,
  ttl: HOUR,
  async fetchMethod(issuer) {
    const found = Discovery.parse(await getJson(`${issuer}/.well-known/openid-configuration`));
    if (bareIssuer(found.issuer) !== issuer)
      throw new Error(`${issuer} says that its issuer is ${found.issuer}`);
    return found;
  },
});

async function openId({ issuer, ...site }: Site): Promise<Provider> {
  const found = await discoveries.forceFetch(bareIssuer(issuer));
  const offers = (method: string) => found.token_endpoint_auth_methods_supported.includes(method);
  const offered =
    offers("client_secret_post") && !offers("client_secret_basic")
      ? "client_secret_post"
      : "client_secret_basic";
  return {
    ...site,
    type: "oidc",
    // As the provider writes it, since it is compared letter for letter.
    issuer: found.issuer,
    checks: ["pkce", "state"],
    authorization: { params: { scope: "openid" } },
    client: { token_endpoint_auth_method: runtime().settings.oidcMethod ?? offered },
    [customFetch]: fetchWithTimeout,
    profile: ({ sub }: Profile) => ({ id: sub ?? undefined }),
  };
}

/** The provider that a request's path is about, if any. No other request waits for another site. */
export async function providersFor(pathname: string): Promise<Provider[]> {
  const sites = runtime().settings.providers.filter(
    ({ id }) => pathname.endsWith(`/${id}`) || pathname.endsWith("/providers"),
  );
  return Promise.all(sites.map(async (site) => (site.id === "github" ? gitHub(site) : openId(site))));
}
