import { expect, test } from "vitest";
import { routeOf } from "./log-request";

test.each([
  ["/class/private-link?x=1", "/class"],
  ["/api/trpc/duel.get?input=private", "/api/trpc/duel.get"],
  ["/api/auth/callback/oidc?code=token", "/api/auth/callback"],
  ["/", "/"],
])("%s is logged as %s", (url, route) => {
  expect(routeOf(url)).toBe(route);
});
