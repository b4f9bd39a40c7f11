import { expect } from "./test";

const WAITING = /Waiting for the server|You are offline/;

/** Sends a request as the browser would have, but keeps the answer and its cookies from the page. */
async function deliver(request) {
  const { cookie = "", origin, "content-type": type = "text/plain", ...rest } = await request.allHeaders();
  const kept = Object.entries(rest).filter(([name]) => /^(idempotency|x-auth)/.test(name));
  const headers = { cookie, origin, "content-type": type, ...Object.fromEntries(kept) };
  const answer = await fetch(request.url(), { method: "POST", headers, body: request.postDataBuffer() });
  await answer.arrayBuffer();
}

/**
 * Does `press` over a line that first is cut, then delivers the request twice and loses both answers, and at
 * last works. The page must speak up at each fault, and never give up.
 */
export async function overBadLine(page, path, press) {
  let fault = "cut";
  let doubled;
  const done = new Promise((resolve) => (doubled = resolve));
  await page.route(
    (url) => url.pathname.endsWith(`/${path}`),
    async (route) => {
      if (fault === "cut") return route.abort();
      if (fault === "none") return route.continue();
      fault = "none";
      doubled(Promise.all([deliver(route.request()), deliver(route.request())]));
    },
  );

  await press();
  await expect(page.getByText(WAITING)).toBeVisible();
  fault = "doubled and stalled";
  await done;
  await page.clock.fastForward(2000);
  await expect(page.getByText(WAITING)).toBeVisible();
  await page.clock.fastForward(10_000);
}
