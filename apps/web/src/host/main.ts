// The server process: it opens the port and the runtime, and hands each request to Next.
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { DatabaseError } from "@jotto/database";
import next from "next";
import { installRuntime } from "@/server/platform/runtime";
import { readSettings, SetupError } from "@/server/platform/settings";
import { startChores } from "./chores";
import { listen } from "./listen";
import { openRuntime } from "./open-runtime";
import { stampRequest } from "./stamp-request";

/** How long a stop waits for the requests in flight. */
const DRAIN_MS = 15_000;

async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const server = createServer((_request, response) => response.writeHead(503).end("Jotto is starting."));
  const address = await listen(server, settings);

  const runtime = await openRuntime(settings);
  installRuntime(runtime);

  const dir = fileURLToPath(new URL("..", import.meta.url));
  const app = next({
    dir,
    dev: process.env.NODE_ENV === "development",
    port: settings.port,
    httpServer: server,
  });
  await app.prepare();
  const handle = app.getRequestHandler();
  server.removeAllListeners("request").on("request", (request, response) => {
    stampRequest(request, settings.proxies);
    void handle(request, response);
  });

  const stopChores = startChores(runtime);
  async function stop() {
    const drained = new Promise((resolve) => server.close(resolve));
    // Live streams never end by themselves, and a kept-alive connection would outlast its last request.
    await runtime.events.close();
    const closeIdle = setInterval(() => server.closeIdleConnections(), 50);
    await Promise.race([drained, sleep(DRAIN_MS)]);
    clearInterval(closeIdle);
    await stopChores();
    await runtime.close();
  }
  let stopping: Promise<void> | undefined;
  const exit = () => void (stopping ??= stop().finally(() => process.exit(0)));
  process.on("SIGINT", exit).on("SIGTERM", exit);
  console.log(`Jotto is ready at ${address}`);
}

try {
  await serve();
} catch (error) {
  console.error(error instanceof SetupError || error instanceof DatabaseError ? error.message : error);
  process.exit(1);
}
