import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";

/** Only these may be indexed. Any other address may be a private link, or lead to one. */
const PUBLIC_PAGES =
  /^\/(daily|learn(\/[\w-]+)?|how-to-play|analysis|friends|leaderboard|sign-in|sign-up|_next\/.*|[\w-]+\.\w+)?(\?|$)/;

function policyFor(nonce: string, development: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${development ? " 'unsafe-eval'" : ""}`,
    // Charts set their sizes in style attributes.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export function setSecurityHeaders(
  request: IncomingMessage,
  response: ServerResponse,
  site: { origin: string; development: boolean },
): void {
  const policy = policyFor(randomUUID(), site.development);
  // Next reads the nonce from the request, and puts it on its own scripts.
  request.headers["content-security-policy"] = policy;
  response.setHeader("content-security-policy", policy);
  response.setHeader("x-content-type-options", "nosniff");
  response.setHeader("x-frame-options", "DENY");
  // The address of a duel, challenge or class is its key.
  response.setHeader("referrer-policy", "same-origin");
  if (!PUBLIC_PAGES.test(request.url ?? "")) response.setHeader("x-robots-tag", "noindex, nofollow");
  response.setHeader("permissions-policy", "camera=(), geolocation=(), microphone=()");
  if (site.origin.startsWith("https:")) {
    response.setHeader("strict-transport-security", "max-age=15552000");
    response.setHeader("cross-origin-opener-policy", "same-origin");
  }
}
