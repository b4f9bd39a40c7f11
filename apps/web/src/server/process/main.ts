// The server process: it opens the runtime and then the port, and hands each request to the API or to Next.
import { createServer, type RequestListener } from "node:http";
import { DatabaseError } from "@jotto/database";
import { noteUptime } from "@/server/matches/downtime";
import { installRuntime } from "@/server/platform/runtime";
import { readSettings, SetupError } from "@/server/platform/settings";
import { startChores } from "./chores";
import { finishUpgrade } from "./finish-upgrade";
import { listen, tryPort } from "./listen";
import { logRequest } from "./log-request";
import { limitMemoryUse } from "./memory";
import { openRuntime } from "./open-runtime";
import { setSecurityHeaders } from "./security-headers";
import { isApiCall, serveApi } from "./serve-api";
import { openPages } from "./serve-pages";
import { stopOnSignal } from "./shutdown";
import { stampRequest } from "./stamp-request";

async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  // next-auth would read these for itself, and then send everybody to localhost.
  for (const name of ["AUTH_URL", "NEXTAUTH_URL"]) delete process.env[name];
  // Before anything is migrated.
  await tryPort(settings);
  limitMemoryUse();
  const runtime = await openRuntime(settings);
  installRuntime(runtime);
  await finishUpgrade();
  // Clocks stand still from here until the port is open.
  await noteUptime();

  const development = process.env.NODE_ENV === "development";
  // Longer than Caddy's two minutes: a proxy that reuses it just as it closes loses its request.
  const server = createServer({ keepAliveTimeout: 130_000 });
  const servePage = await openPages(server, development);
  const answer: RequestListener = (request, response) => {
    const { id, origin } = stampRequest(request, settings.proxies);
    setSecurityHeaders(request, response, { origin, development });
    logRequest(request, response, runtime.log, id);
    // In development Next serves the API too, and so reloads a router when it is edited.
    const serve = development || !isApiCall(request) ? servePage : serveApi;
    serve(request, response).catch((error: unknown) => {
      // A client that has gone away is no fault.
      if (!response.destroyed) runtime.log.error({ requestId: id, error }, "a response was broken off");
      response.destroy();
    });
  };

  // The port stays closed until now, so that a proxy passes on to another process.
  const address = await listen(server.on("request", answer), settings);
  stopOnSignal(server, runtime, startChores(runtime));
  console.log(`Jotto is ready at ${address}`);
}

try {
  await serve();
} catch (error) {
  console.error(error instanceof SetupError || error instanceof DatabaseError ? error.message : error);
  process.exit(1);
}
