// How a call of the API gets to the server.
import { ACCOUNT, forgetPlayer, writeStored, lastAccount, NOBODY } from "./storage";
import { fetchJson, sendOnce } from "./sending";
import type { Outputs } from "./trpc";

export const API_PATH = "/api/trpc";

/** Moves and marks are safe to repeat as they are, so they are sent with no idempotency key. */
const MOVES = /\/(game|duel|events)\.(guess|reply|correct|score|mark|here)$/;

/** To a browser whose session has ended, its own games do not exist. The page that it reloads says why. */
async function reloadIfSignedOut(): Promise<void> {
  if (lastAccount() === NOBODY) return;
  const { json } = await fetchJson(`${API_PATH}/account.me`);
  if ((json as { result?: { data: Outputs["account"]["me"] } }).result?.data.accountId !== null) return;
  writeStored(ACCOUNT, NOBODY);
  forgetPlayer();
  location.reload();
  // Never resolves, or the error would flash up before the reload.
  await new Promise(() => undefined);
}

export async function sendToServer(address: string, init: RequestInit = {}): Promise<Response> {
  const keyed = (key: string) =>
    fetchJson(address, { ...init, headers: { ...init.headers, "idempotency-key": key } });
  const needsKey = init.method === "POST" && !MOVES.test(address);
  const { status, json } = await (needsKey
    ? sendOnce(JSON.stringify([address, init.body]), keyed)
    : fetchJson(address, init));
  if (status === 401 || status === 404) await reloadIfSignedOut();
  return new Response(JSON.stringify(json), { status });
}
