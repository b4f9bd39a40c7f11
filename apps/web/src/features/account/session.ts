// The browser's calls to next-auth. Its own client leaves the page for an error page when the network is down.
import type { Translator } from "@jotto/messages";
import { forgetPlayer, writeStored, NOT_THE_GUEST } from "@/client/storage";
import { fetchJson } from "@/client/sending";
import { expectNewViewer } from "../shell/viewer";

/** Longer than the server waits for a provider, or takes to check a class's passwords. */
const TIMEOUT_MS = 10_000;

/** Gives the address that next-auth would go to next. */
async function post(t: Translator, action: string, fields: Record<string, string> = {}): Promise<URL> {
  expectNewViewer();
  const { csrfToken = "" } = (await fetchJson("/api/auth/csrf")).json as { csrfToken?: string };
  const init = {
    method: "POST",
    headers: { "x-auth-return-redirect": "1" },
    body: new URLSearchParams({ csrfToken, ...fields }),
  };
  const { url } = (await fetchJson(`/api/auth/${action}`, init, TIMEOUT_MS)).json as { url?: string };
  if (!url) throw new Error(t("signIn.notPossibleJustNow"));
  return new URL(url);
}

export interface Credentials {
  name: string;
  password: string;
  keepGuestGames?: "yes" | "no";
}

export async function signIn(t: Translator, form: Credentials): Promise<void> {
  const { searchParams } = await post(t, "callback/credentials", { ...form, callbackUrl: "/" });
  if (searchParams.get("code") === "too-many-tries") throw new Error(t("signIn.tooManyTries"));
  if (searchParams.get("code") === "banned") throw new Error(t("signIn.banned"));
  if (searchParams.get("error") === "CredentialsSignin") throw new Error(t("signIn.doNotMatch"));
  if (searchParams.has("error")) throw new Error(t("signIn.notPossibleJustNow"));
  if (form.keepGuestGames === "no") forgetPlayer();
}

/** Leaves for another site, which sends the player back to `path`. If this page is still here, it did not answer. */
export async function signInThrough(
  t: Translator,
  provider: { id: string; name: string },
  path: string,
  keepGuestGames: "yes" | "no",
) {
  document.cookie = `jotto.keep-guest-games=${keepGuestGames}; path=/api/auth; max-age=900; samesite=lax`;
  const away = await post(t, `signin/${provider.id}`, { callbackUrl: path });
  if (!away.searchParams.has("error")) {
    writeStored(NOT_THE_GUEST, keepGuestGames === "no");
    location.assign(away);
    await new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
  }
  throw new Error(t("signIn.providerNotAnswering", { name: provider.name }));
}

export async function signOut(t: Translator): Promise<void> {
  if ((await post(t, "signout", { callbackUrl: "/" })).searchParams.has("error"))
    throw new Error(t("signIn.notPossibleJustNow"));
}

/** A full page load, so that nothing cached for the last viewer is shown to the next. */
export function navigateAsNewViewer(path: string): void {
  expectNewViewer();
  location.assign(path);
}
