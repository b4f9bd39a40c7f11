import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Translator } from "@jotto/messages";
import { translatorFor } from "@jotto/messages/catalogues";
import next from "next";
import sirv from "sirv";
import { databaseAnswers } from "@/server/platform/outages";
import { localeAskedBy } from "@/server/platform/request-facts";
import { runtime } from "@/server/platform/runtime";

/** Stands alone, since every real page asks the database who is there. It is in the browser's language for the same reason. */
const outagePage = (t: Translator) =>
  `<!doctype html><html lang="${t.locale}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><meta http-equiv="refresh" content="5"><title>${t("away.backSoon")} · Jotto</title>
<main style="font: 1.1rem/1.5 system-ui; max-width: 26rem; margin: 15vh auto; padding: 1rem"><h1>${t("away.backSoon")}</h1>
<p>${t("away.cannotReachDatabase")}</p></main></html>`;

const ASSET_PATH = "/_next/static/";
const ASSETS = {
  brotli: true,
  gzip: true,
  immutable: true,
  maxAge: 365 * 86_400,
  setHeaders: setServiceWorkerHeaders,
};

/** Unlike other built files, the workers keep their names between releases, and need the whole site as their scope. */
function setServiceWorkerHeaders(response: ServerResponse, path: string): void {
  if (!/^\/(service|push)-worker\.js$/.test(path)) return;
  response.setHeader("service-worker-allowed", "/").setHeader("cache-control", "no-cache");
}

const isPage = (url: string) => !/^\/(api|_next)\/|^[^?]*\./.test(url);

/** Next answers a path with a broken escape, such as `%E0%A4`, with a bare 500. As plain text it names no page. */
function withValidEscapes(url: string): string {
  try {
    decodeURIComponent(url.split("?")[0] ?? "");
    return url;
  } catch {
    return url.replaceAll("%", "%25");
  }
}

/** Next's pages, and the files that it has built, which were compressed then. */
export async function openPages(server: Server, development: boolean) {
  const dir = fileURLToPath(new URL("..", import.meta.url));
  // Next takes over every `Upgrade` that comes to its server, and drops those that are not its live reloading.
  const httpServer = development ? server : createServer();
  const app = next({ dir, dev: development, port: runtime().settings.port, httpServer });
  await app.prepare();
  const handle = app.getRequestHandler();
  const serveAsset = development ? null : sirv(join(dir, ".next/static"), ASSETS);

  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const url = withValidEscapes(request.url ?? "");
    request.url = url;
    if (serveAsset && url.startsWith(ASSET_PATH))
      return serveAsset(Object.assign(request, { url: url.slice(ASSET_PATH.length - 1) }), response);
    if (runtime().database.pool && isPage(url) && !(await databaseAnswers())) {
      const headers = {
        "content-type": "text/html; charset=utf-8",
        "cache-control": "no-store",
        "retry-after": "5",
      };
      const t = translatorFor(localeAskedBy(request.headers["accept-language"]));
      response.writeHead(503, headers).end(outagePage(t));
    } else await handle(request, response);
  };
}
