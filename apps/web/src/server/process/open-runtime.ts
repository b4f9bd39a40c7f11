import { join } from "node:path";
import { DatabaseError, openDatabase, type Database } from "@jotto/database";
import { KINDS } from "@/server/kinds/registry";
import { readOrCreateAuthSecret } from "@/server/platform/auth-secret";
import { DictionaryStore } from "@/server/platform/dictionary-store";
import { Events } from "@/server/platform/events";
import { createLog } from "@/server/platform/log";
import { openMetrics } from "@/server/platform/metrics";
import { PASSWORD_COST } from "@/server/platform/passwords";
import { RateLimiter } from "@/server/platform/rate-limiter";
import type { Runtime } from "@/server/platform/runtime";
import type { Settings } from "@/server/platform/settings";
import { ThreadedSolver } from "@/server/platform/solver";
import { WorkerPool } from "@/server/platform/workers/pool";

/** Tests bring their own database, clock, log and a cheap hash, and say where the built workers are. */
type Parts = Partial<Pick<Runtime, "database" | "log" | "now" | "passwordCost">> & { builtFolder?: URL };

export async function openRuntime(settings: Settings, parts: Parts = {}): Promise<Runtime> {
  const { log = createLog(), now = () => new Date(), builtFolder = import.meta.url } = parts;
  const authSecret = settings.authSecret ?? readOrCreateAuthSecret(settings.dataFolder);
  const location = settings.databaseUrl
    ? { url: settings.databaseUrl }
    : { folder: join(settings.dataFolder, "database") };
  const database: Database =
    parts.database ??
    (await openDatabase(location, {
      sharedSecret: authSecret,
      onError: (error) =>
        error instanceof DatabaseError
          ? log.error(error.message)
          : log.warn({ error }, "database connection lost"),
    }));
  const listTasks = new URL("list-tasks.js", builtFolder);
  const listWorkers: Runtime["listWorkers"] = {
    small: new WorkerPool(listTasks, { threads: 1, waiting: 40, idleSeconds: 2 }),
    // Only a thread's end gives back the hundreds of megabytes that reading a large file takes.
    large: new WorkerPool(listTasks, { threads: 1, waiting: 8, idleSeconds: 0.1 }),
  };
  const dictionaries = new DictionaryStore(database.prisma, new URL("dictionary-tasks.js", builtFolder));
  const solver = new ThreadedSolver(new URL("solver-tasks.js", builtFolder), dictionaries);
  const events = await Events.open(database);

  return {
    kinds: KINDS,
    settings,
    authSecret,
    database,
    dictionaries,
    events,
    limiter: new RateLimiter(database.pool, settings.rateLimits),
    listWorkers,
    solver,
    metrics: openMetrics({ solver, events }, Boolean(settings.metricsToken)),
    passwordCost: parts.passwordCost ?? PASSWORD_COST,
    log,
    now,
    uptime: { upAt: null },
    async close() {
      const parts = [events, listWorkers.small, listWorkers.large, solver, dictionaries];
      await Promise.all(parts.map((part) => part.close()));
      await database.close();
    },
  };
}
