// How a call of the API gets to the server.
import { forgetPlayer, keep, NOBODY, recall } from "./device";
import { fetchJson, sendOnce } from "./sending";
import type { Outputs } from "./trpc";

export const API_PATH = "/api/trpc";

/** Moves and marks are safe to repeat as they are, and are spared the cost of a receipt. */
const MOVES = /\/(game|duel|events)\.(guess|reply|correct|score|mark|here)$/;

/** To a browser whose session has ended, its own games do not exist. The page that it reloads says why. */
async function reloadIfSignedOut(): Promise<void> {
  if ((recall<string>("account") ?? NOBODY) === NOBODY) return;
  const { json } = await fetchJson(`${API_PATH}/account.me`);
  if ((json as { result?: { data: Outputs["account"]["me"] } }).result?.data.accountId !== null) return;
  keep("account", NOBODY);
  forgetPlayer();
  location.reload();
  // The refusal would be shown in the moment before the page goes.
  await new Promise(() => undefined);
}

export async function sendToServer(address: string, init: RequestInit = {}): Promise<Response> {
  const keyed = (key: string) =>
    fetchJson(address, { ...init, headers: { ...init.headers, "idempotency-key": key } });
  const { status, json } = await (init.method === "POST" && !MOVES.test(address)
    ? sendOnce(JSON.stringify([address, init.body]), keyed)
    : fetchJson(address, init));
  if (status === 401 || status === 404) await reloadIfSignedOut();
  return new Response(JSON.stringify(json), { status });
}
