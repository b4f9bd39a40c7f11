// It stores one release's files and one page that holds nobody's data, and shows that page when the server gives none.
// A new release is stored beside the old, and takes over only once every tab has closed. So no game changes under its player.
declare const self: ServiceWorkerGlobalScope;

/** Written in by `build-service-worker.js`. */
declare const RELEASE: { id: string; files: string[]; words: Record<string, string[]> };

const LANGUAGES = new URL(self.location.href).searchParams.get("languages")?.split(",") ?? [];
const CACHE = `jotto ${RELEASE.id} ${LANGUAGES.join()}`;
const STORED_PAGE = "/offline";

/** The server has nothing to add to these. */
const ON_THE_DEVICE = /^\/(offline$|(play|review)\/device-)/;
/** These work without the server, so they do not wait long for it. */
const WORKS_OFFLINE = /^\/($|learn|analysis|table|friends|settings|how-to-play)/;
const TIMEOUT_MS = 5000;
/** From a proxy whose server is down, or a server whose database is. */
const UNAVAILABLE_STATUSES = [502, 503, 504];

/** The locale of the last page opened. In this script's address, a change would wait for every tab to close. */
let wantedLocale: string | undefined;

const storedPage = () => caches.match(STORED_PAGE, { cacheName: CACHE, ignoreVary: true });

const localeOf = (page?: Response) => page?.headers.get("content-language") ?? undefined;

async function storePage(cache: Cache, locale?: string): Promise<void> {
  const headers = { "x-jotto-stored-page": "1", ...(locale && { "accept-language": locale }) };
  const fetched = await fetch(STORED_PAGE, { credentials: "omit", headers });
  const page = new Response(fetched.body, fetched);
  // During an upgrade, a server of another release may answer.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE.id))
    throw new Error("The page is not this release’s");
  if (locale) page.headers.set("content-language", locale);
  await cache.put(STORED_PAGE, page);
}

async function store(): Promise<void> {
  if ((navigator as { connection?: { saveData?: boolean } }).connection?.saveData)
    throw new Error("The browser asks to save data");
  const earlier = await caches.match(STORED_PAGE, { ignoreVary: true });
  const cache = await caches.open(CACHE);
  await cache.addAll([...RELEASE.files, ...LANGUAGES.flatMap((language) => RELEASE.words[language] ?? [])]);
  await storePage(cache, wantedLocale ?? localeOf(earlier));
}

/** The page holds every message, so it is all that another language needs. If it fails, the next page asks again. */
async function followLocale(locale: string): Promise<void> {
  wantedLocale = locale;
  const stored = await storedPage();
  if (stored && localeOf(stored) !== locale)
    await storePage(await caches.open(CACHE), locale).catch(() => undefined);
}

/** The server has chosen this page's language, and the stored one should be in the same. */
async function followPage(page: Response): Promise<void> {
  const locale = /<html[^>]* data-locale="([\w-]+)"/.exec(await page.text())?.[1];
  if (locale) await followLocale(locale);
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/** A file's name changes with its content, so it may come from any release's store. */
async function fileFor(request: Request): Promise<Response> {
  const stored = await caches.match(request, { ignoreVary: true, ignoreSearch: true });
  // A new response takes the request's address. A worker's script reads its settings from that.
  return stored ? new Response(stored.body, stored) : fetch(request);
}

/** Until then, a server that has just been too slow is not waited for again. */
let slowUntil = 0;

async function askServer(request: Request, path: string): Promise<Response | null> {
  // A reload waits for as long as it takes, so that a slow line can still get through.
  const hasTimeout = WORKS_OFFLINE.test(path) && !["no-cache", "reload"].includes(request.cache);
  if (hasTimeout && Date.now() < slowUntil) return null;
  const answer = fetch(request).then(
    (response) => (UNAVAILABLE_STATUSES.includes(response.status) ? null : response),
    () => null,
  );
  if (!hasTimeout) return answer;
  const first = await Promise.race([
    answer,
    new Promise<"late">((resolve) => setTimeout(resolve, TIMEOUT_MS, "late")),
  ]);
  if (first !== "late") return first;
  slowUntil = Date.now() + 2 * TIMEOUT_MS;
  return null;
}

async function pageFor(event: FetchEvent, path: string): Promise<Response> {
  const { request } = event;
  const stored = await storedPage();
  if (!stored) return fetch(request);
  const fresh = ON_THE_DEVICE.test(path) ? null : await askServer(request, path);
  if (fresh?.headers.get("content-type")?.startsWith("text/html")) event.waitUntil(followPage(fresh.clone()));
  // When its request for a link's data fails, Next loads the link as a whole page, which comes back here.
  return fresh ?? (request.mode === "navigate" ? stored : new Response(null, { status: 503 }));
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => event.waitUntil(followLocale(event.data as string)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith("/api/")) return;
  if (pathname.startsWith("/_next/static/")) event.respondWith(fileFor(request));
  else if (request.mode === "navigate" || request.headers.has("rsc"))
    event.respondWith(pageFor(event, pathname));
});

export {};
