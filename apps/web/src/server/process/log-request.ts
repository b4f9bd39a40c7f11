import type { IncomingMessage, ServerResponse } from "node:http";
import type { Logger } from "pino";

/** No query string, and no id from a page's address: either may be a private link, a token or a word. */
export function routeOf(url: string): string {
  const [path = ""] = url.split("?");
  return path
    .split("/", path.startsWith("/api/") ? 4 : 2)
    .join("/")
    .slice(0, 200);
}

export function logRequest(
  { method, url = "" }: IncomingMessage,
  response: ServerResponse,
  log: Logger,
  requestId: string,
): void {
  response.setHeader("x-request-id", requestId);
  if (url.startsWith("/_next/")) return;
  const start = performance.now();
  response.once("close", () => {
    const ms = Math.round(performance.now() - start);
    log.info({ requestId, method, route: routeOf(url), status: response.statusCode, ms }, "request");
  });
}
