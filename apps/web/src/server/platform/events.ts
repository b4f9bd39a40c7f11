import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Database, Transaction } from "@jotto/database";

const CHANNEL = "changed";
const EVERYTHING = Symbol("everything");
/** Each event makes a page read again, and a roomful of players move many times a second. */
const LEAST_GAP_MS = 200;
/** A room is told one by one. Told at once, its reads would queue ahead of everybody else's moves. */
const STAGGER_MS = 10;
/** A page with a clock on it asks for a sign of life this often. */
const PULSE_MS = 2000;
/** A `NOTIFY` payload holds at most 8,000 bytes. */
const IDS_PER_NOTIFY = 200;

/** Tells the streams of these players, on every server, when the transaction commits. */
export async function announceChange(tx: Transaction, ids: (string | null | undefined)[]): Promise<void> {
  const pending = [...new Set(ids)].filter(Boolean);
  while (pending.length > 0)
    await tx.$executeRaw`SELECT pg_notify(${CHANNEL}, ${pending.splice(0, IDS_PER_NOTIFY).join()})`;
}

export class Events {
  readonly #emitter = new EventEmitter().setMaxListeners(0);
  #stopListening?: () => Promise<void>;
  #closed = false;

  static async open(database: Database): Promise<Events> {
    const events = new Events();
    events.#stopListening = await database.listen(CHANNEL, {
      onMessage: (ids) =>
        ids
          .split(",")
          .forEach((id, at) => setTimeout(() => events.#emitter.emit(`row:${id}`), at * STAGGER_MS)),
      onConnect: () => events.#emitter.emit(EVERYTHING),
    });
    return events;
  }

  get streams(): number {
    return this.#emitter.listenerCount(EVERYTHING);
  }

  /**
   * Yields at once, and then whenever a match or class of this player's may have changed.
   * Changes that come together yield once. With `pulse`, it also yields while nothing happens.
   */
  async *changesOf(id: string, signal?: AbortSignal, pulse = false): AsyncGenerator<"changed" | "pulse"> {
    let wake = () => {};
    const listener = () => wake();
    this.#emitter.on(`row:${id}`, listener).on(EVERYTHING, listener);
    signal?.addEventListener("abort", listener);
    try {
      while (!this.#closed && !signal?.aborted) {
        const changed = new Promise<true>((resolve) => (wake = () => resolve(true)));
        const gapElapsed = sleep(LEAST_GAP_MS);
        yield "changed";
        while (pulse && !(await Promise.race([changed, sleep(PULSE_MS, false, { ref: false })])))
          yield "pulse";
        await changed;
        await gapElapsed;
      }
    } finally {
      this.#emitter.off(`row:${id}`, listener).off(EVERYTHING, listener);
      signal?.removeEventListener("abort", listener);
    }
  }

  /** Ends every stream. Browsers then connect again, to this server or another. */
  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    this.#emitter.emit(EVERYTHING);
    await this.#stopListening?.();
  }
}
