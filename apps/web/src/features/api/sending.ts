// How every request travels: it is tried again when it fails or hangs, and is never done twice.
import { useSyncExternalStore } from "react";

const NOTICE_MS = 2000;
const TRIES = 3;

/** No answer came. The request may have been done all the same. */
class Unanswered extends Error {
  override readonly message = "The server cannot be reached. Check your connection, and try again.";
}

const slow = new Set<object>();
const watchers = new Set<() => void>();

function setSlow(request: object, isSlow: boolean) {
  if (isSlow) slow.add(request);
  else slow.delete(request);
  watchers.forEach((notify) => notify());
}

function watch(notify: () => void) {
  watchers.add(notify);
  return () => watchers.delete(notify);
}

/** Whether some request has been silent for long enough to say so. */
export const useIsWaiting = () =>
  useSyncExternalStore(
    watch,
    () => slow.size > 0,
    () => false,
  );

/** One try. It calls `alive` at each sign of progress, and must stop when `signal` says so. */
type Attempt<T> = (tools: { signal: AbortSignal; alive: () => void }) => Promise<T>;

/** Each try waits twice as long as the last, so that a slow line gets through in the end. */
export async function persist<T>(attempt: Attempt<T>, patienceMs = 4000): Promise<T> {
  const request = {};
  let timers: ReturnType<typeof setTimeout>[] = [];
  try {
    for (let tries = 0; tries < TRIES; tries++) {
      const giveUp = new AbortController();
      const alive = () => {
        timers.forEach(clearTimeout);
        timers = [
          setTimeout(() => setSlow(request, true), NOTICE_MS),
          setTimeout(() => giveUp.abort(), patienceMs * 2 ** tries),
        ];
      };
      if (tries > 0) await new Promise((resolve) => setTimeout(resolve, 200 * tries));
      alive();
      const answer = await attempt({ signal: giveUp.signal, alive }).catch(() => undefined);
      if (answer !== undefined) return answer;
    }
    throw new Unanswered();
  } finally {
    timers.forEach(clearTimeout);
    setSlow(request, false);
  }
}

/** Each write that has had no answer yet, with its key and, while it is on its way, its promise. */
const unanswered = new Map<string, { key: string; answer?: Promise<unknown> }>();

// Plain HTTP has no crypto.randomUUID.
const newKey = () => crypto.getRandomValues(new BigUint64Array(4)).join("-");

/** Sends a write with a key by which the server knows a repeat. A double tap joins the first tap's request. */
export function sendOnce<T extends { status: number }>(
  write: string,
  send: (key: string) => Promise<T>,
): Promise<T> {
  const entry = unanswered.get(write) ?? { key: newKey() };
  unanswered.set(write, entry);
  entry.answer ??= send(entry.key)
    .then((answer) => {
      if (answer.status < 500) unanswered.delete(write);
      return answer;
    })
    .finally(() => (entry.answer = undefined));
  return entry.answer as Promise<T>;
}

/** A whole answer, since a connection can die halfway through one. What is not JSON came from a proxy. */
export const fetchJson = (url: string, init?: RequestInit, patienceMs?: number) =>
  persist(async ({ signal }) => {
    const response = await fetch(url, { ...init, signal });
    return { status: response.status, json: (await response.json()) as unknown };
  }, patienceMs);
