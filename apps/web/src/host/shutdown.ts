import type { Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "@/server/platform/runtime";

/** How long a stop waits for the requests in flight. */
const DRAIN_MS = 15_000;

/** On SIGINT or SIGTERM, finishes the requests in flight, closes the database, and exits. */
export function stopOnSignal(server: Server, runtime: Runtime, stopChores: () => Promise<void>): void {
  async function stop() {
    const drained = new Promise((resolve) => server.close(resolve));
    // Live streams never end by themselves, and a kept-alive connection would outlast its last request.
    await runtime.events.close();
    setInterval(() => server.closeIdleConnections(), 50);
    await Promise.race([drained, sleep(DRAIN_MS)]);
    await stopChores();
    await runtime.close();
  }
  let stopping: Promise<void> | undefined;
  const exit = () => void (stopping ??= stop().finally(() => process.exit(0)));
  process.on("SIGINT", exit).on("SIGTERM", exit);
}
