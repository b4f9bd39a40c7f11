const ACCOUNT_PAGES = ["/sign-in", "/sign-up", "/recover"];

/** A link to an account page that comes back to `path` afterwards, so that a game can go on. */
export function withReturnTo(page: string, path: string): string {
  return path === "/" || ACCOUNT_PAGES.includes(path) ? page : `${page}?next=${encodeURIComponent(path)}`;
}

/** Where this account page was asked to come back to. Only a plain path on this site is honoured. */
export function returnPath(search: URLSearchParams): string {
  const next = search.get("next") ?? "";
  return /^(\/[\w-]+)+$/.test(next) ? next : "/";
}
