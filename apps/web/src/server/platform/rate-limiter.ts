import type { Database } from "@jotto/database";
import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { Problem } from "@/shared/problem";

export interface Limit {
  readonly count: number;
  readonly minutes: number;
}

/** Counts in PostgreSQL, where several processes may share the limits, and in memory when embedded. */
export class RateLimiter {
  readonly #counters = new Map<string, RateLimiterMemory | RateLimiterPostgres>();

  constructor(
    private readonly pool: Database["pool"],
    private readonly enabled: boolean,
  ) {}

  #counter({ count, minutes }: Limit) {
    const keyPrefix = `${count}/${minutes}`;
    const options = { keyPrefix, points: count, duration: minutes * 60 };
    const table = { storeClient: this.pool, storeType: "pool", tableName: "RateLimit", tableCreated: true };
    const counter =
      this.#counters.get(keyPrefix) ??
      (this.pool ? new RateLimiterPostgres({ ...options, ...table }) : new RateLimiterMemory(options));
    this.#counters.set(keyPrefix, counter);
    return counter;
  }

  /** Counts one use by `key`, and throws when that is one too many. */
  async spend(limit: Limit, key: string): Promise<void> {
    if (!this.enabled) return;
    try {
      await this.#counter(limit).consume(key);
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      throw new Problem("too-many-tries", { seconds: Math.max(2, Math.ceil(error.msBeforeNext / 1000)) });
    }
  }

  /** How many uses by `key` have been counted. */
  async spent(limit: Limit, key: string): Promise<number> {
    return this.enabled ? ((await this.#counter(limit).get(key))?.consumedPoints ?? 0) : 0;
  }

  async forget(limit: Limit, key: string): Promise<void> {
    if (this.enabled) await this.#counter(limit).delete(key);
  }
}
