import type { Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "@/server/platform/runtime";

/** How long a stop waits for the requests in flight. */
const DRAIN_MS = 15_000;

/** On SIGINT or SIGTERM, finishes the requests in flight, closes the database, and exits: with 1 if that failed. */
export function stopOnSignal(server: Server, runtime: Runtime, stopChores: () => Promise<unknown>): void {
  async function stop() {
    const drained = new Promise((resolve) => server.close(resolve));
    // First, since a server whose port is closed is not up.
    const choresStopped = stopChores();
    // Live streams never end by themselves, and a kept-alive connection would outlast its last request.
    await runtime.events.close();
    setInterval(() => server.closeIdleConnections(), 50);
    await Promise.race([drained, sleep(DRAIN_MS)]);
    await choresStopped;
    await runtime.close();
  }
  function fail(error: unknown): never {
    runtime.log.error({ error }, "the stop failed");
    process.exit(1);
  }
  let stopping: Promise<void> | undefined;
  function exit() {
    setTimeout(() => fail(new Error("It took too long")), 2 * DRAIN_MS);
    stopping ??= stop().then(() => process.exit(0), fail);
  }
  process.on("SIGINT", exit).on("SIGTERM", exit);
}
