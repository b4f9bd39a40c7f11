// How one try of a request travels. Trying again is left to TanStack, under the one policy in `retry.ts`.

/** No answer came. The request may have been done all the same. */
export class Unanswered extends Error {}

/** A write has gone unanswered for so long that the server would no longer know a repeat of it. */
export class GivenUp extends Error {}

/** It calls `alive` at each sign of progress, and must stop when `signal` says so. */
type Attempt<T> = (tools: { signal: AbortSignal; alive: () => void }) => Promise<T>;

/** An address that has timed out is given twice as long next time, so that a slow line gets through in the end. */
const longerTimeouts = new Map<string, number>();
const MAX_TIMEOUT_MS = 60_000;

/** Each stops one request that is on its way. */
const underWay = new Set<AbortController>();

export async function withTimeout<T>(
  address: string,
  attempt: Attempt<T>,
  firstTimeoutMs = 4000,
): Promise<T> {
  const timeoutMs = longerTimeouts.get(address) ?? firstTimeoutMs;
  const timeout = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function alive() {
    clearTimeout(timer);
    timer = setTimeout(() => timeout.abort(), timeoutMs);
  }
  try {
    underWay.add(timeout);
    alive();
    const answer = await attempt({ signal: timeout.signal, alive });
    longerTimeouts.delete(address);
    return answer;
  } catch {
    if (timeout.signal.aborted) longerTimeouts.set(address, Math.min(2 * timeoutMs, MAX_TIMEOUT_MS));
    throw new Unanswered();
  } finally {
    clearTimeout(timer);
    underWay.delete(timeout);
  }
}

/** Over HTTP/1.1, a browser keeps this many connections to a site. */
const CONNECTIONS = 6;
const PROBE_MS = 1000;

/**
 * When a device changes networks its connections die without a word, and each request would wait out its time on one.
 * A browser closes a connection whose request is given up. So this puts one on each, and then gives them all up.
 */
export async function dropDeadConnections(address: string): Promise<void> {
  const init = { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) } as const;
  await Promise.allSettled(
    Array.from({ length: CONNECTIONS }, (_, probe) => fetch(`${address}?${probe}`, init)),
  );
  for (const request of underWay) request.abort();
}

/** The browser would ask for its own language, which may not be the one that was chosen. */
export const pageLanguage = () => ({ "accept-language": document.documentElement.dataset.locale ?? "en" });

/** A whole answer, since a connection can die halfway through one. What is not JSON came from a proxy. */
export function fetchJson(address: string, init?: RequestInit, timeoutMs?: number) {
  async function attempt({ signal }: { signal: AbortSignal }) {
    const response = await fetch(address, {
      ...init,
      headers: { ...init?.headers, ...pageLanguage() },
      signal,
    });
    return { status: response.status, json: (await response.json()) as unknown };
  }
  return withTimeout(address, attempt, timeoutMs);
}

/** Each write that has had no answer yet, with its key and, while it is on its way, its promise. */
const unanswered = new Map<string, { key: string; since: number; answer?: Promise<unknown> }>();

/** The server remembers a key for an hour. */
const KEY_LIFE_MS = 55 * 60_000;

// Plain HTTP has no crypto.randomUUID.
const newKey = () => crypto.getRandomValues(new BigUint64Array(4)).join("-");

/** Sends a write with a key by which the server knows a repeat. A double tap joins the first tap's request. */
export function sendOnce<T extends { status: number }>(
  write: string,
  send: (key: string) => Promise<T>,
): Promise<T> {
  const entry = unanswered.get(write) ?? { key: newKey(), since: Date.now() };
  if (Date.now() - entry.since > KEY_LIFE_MS) {
    unanswered.delete(write);
    return Promise.reject(new GivenUp());
  }
  unanswered.set(write, entry);
  entry.answer ??= send(entry.key)
    .then((answer) => {
      if (answer.status < 500) unanswered.delete(write);
      return answer;
    })
    .finally(() => (entry.answer = undefined));
  return entry.answer as Promise<T>;
}
