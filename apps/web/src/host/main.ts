// The server process: it opens the port and the runtime, and hands each request to the API or to Next.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { DatabaseError } from "@jotto/database";
import next from "next";
import { installRuntime } from "@/server/platform/runtime";
import { readSettings, SetupError } from "@/server/platform/settings";
import { startChores } from "./chores";
import { listen } from "./listen";
import { logRequest } from "./log-request";
import { openRuntime } from "./open-runtime";
import { setSecurityHeaders } from "./security-headers";
import { isApiCall, serveApi } from "./serve-api";
import { stopOnSignal } from "./shutdown";
import { stampRequest } from "./stamp-request";

async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const server = createServer((_request, response) => response.writeHead(503).end("Jotto is starting."));
  // Longer than proxies keep an idle connection: one that reuses it just as it closes loses its request.
  server.keepAliveTimeout = 65_000;
  const address = await listen(server, settings);

  const runtime = await openRuntime(settings);
  installRuntime(runtime);

  const dir = fileURLToPath(new URL("..", import.meta.url));
  const development = process.env.NODE_ENV === "development";
  const app = next({
    dir,
    dev: development,
    port: settings.port,
    httpServer: server,
  });
  await app.prepare();
  const handle = app.getRequestHandler();
  server.removeAllListeners("request").on("request", (request, response) => {
    const { id, origin } = stampRequest(request, settings.proxies);
    setSecurityHeaders(request, response, { origin, development });
    logRequest(request, response, runtime.log, id);
    // In development Next serves the API too, and so reloads a router when it is edited.
    if (development || !isApiCall(request)) void handle(request, response);
    else serveApi(request, response).catch(() => response.destroy());
  });

  stopOnSignal(server, runtime, startChores(runtime));
  console.log(`Jotto is ready at ${address}`);
}

try {
  await serve();
} catch (error) {
  console.error(error instanceof SetupError || error instanceof DatabaseError ? error.message : error);
  process.exit(1);
}
