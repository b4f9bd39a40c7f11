import type { Database } from "@jotto/database";
import type { Logger } from "pino";
import type { DictionaryStore } from "./dictionary-store";
import type { Events } from "./events";
import type { Metrics } from "./metrics";
import type { RateLimiter } from "./rate-limiter";
import type { Settings } from "./settings";
import type { ThreadedSolver } from "./solver";
import type * as ListTasks from "./workers/list-tasks";
import type { WorkerPool } from "./workers/pool";

/** What a server process opens once, at its start. */
export interface Runtime {
  readonly settings: Settings;
  readonly authSecret: string;
  readonly database: Database;
  readonly dictionaries: DictionaryStore;
  readonly events: Events;
  readonly limiter: RateLimiter;
  readonly listWorkers: Record<"small" | "large", WorkerPool<typeof ListTasks>>;
  readonly solver: ThreadedSolver;
  readonly metrics: Metrics;
  readonly passwordCost: { N: number; r: number; p: number };
  readonly log: Logger;
  readonly now: () => Date;
  /** When this process last saw that moves could be taken. Null until it has begun to look. */
  readonly uptime: { upAt: Date | null };
  readonly close: () => Promise<void>;
}

// Next evaluates a module once per bundle, so the one runtime lives on the global object.
const holder = globalThis as { jottoRuntime?: Runtime };

export function installRuntime(opened: Runtime): void {
  holder.jottoRuntime = opened;
}

export function runtime(): Runtime {
  if (!holder.jottoRuntime)
    throw new Error("Jotto starts with `npm start` or `npm run dev`, not with `next`.");
  return holder.jottoRuntime;
}

export const db = () => runtime().database.prisma;
export const now = () => runtime().now();

/** Longer than this with no sign that moves could be taken, the site was down. */
export const LONGEST_PAUSE = 2000;

/** The time that games' clocks go by. It stands still in an outage, until deadlines have been extended. */
export function clockTime(): Date {
  const { upAt } = runtime().uptime;
  return upAt && now().getTime() - upAt.getTime() > LONGEST_PAUSE ? upAt : now();
}
