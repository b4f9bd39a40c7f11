// The server process: it opens the port and the runtime, and hands each request to Next.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { DatabaseError } from "@jotto/database";
import next from "next";
import { installRuntime } from "@/server/platform/runtime";
import { readSettings, SetupError } from "@/server/platform/settings";
import { startChores } from "./chores";
import { listen } from "./listen";
import { openRuntime } from "./open-runtime";
import { stampRequest } from "./stamp-request";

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
  const stop = () =>
    server.close(
      () =>
        void stopChores()
          .then(runtime.close)
          .finally(() => process.exit(0)),
    );
  process.once("SIGINT", stop).once("SIGTERM", stop);
  console.log(`Jotto is ready at ${address}`);
}

try {
  await serve();
} catch (error) {
  console.error(error instanceof SetupError || error instanceof DatabaseError ? error.message : error);
  process.exit(1);
}
