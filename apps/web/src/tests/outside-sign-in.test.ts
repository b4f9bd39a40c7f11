import { OAuth2Server } from "oauth2-mock-server";
import { afterAll, expect, test } from "vitest";
import { useSite, Visitor } from "./site.test-support";

const provider = new OAuth2Server();
await provider.issuer.keys.generate("RS256");
await provider.start(0, "127.0.0.1");
provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
afterAll(() => provider.stop());

useSite({
  ...{
    AUTH_OIDC_ISSUER: provider.issuer.url,
    AUTH_OIDC_ID: "jotto",
    AUTH_OIDC_SECRET: "secret",
    AUTH_OIDC_NAME: "School",
  },
  ...{ AUTH_GITHUB_ID: "id", AUTH_GITHUB_SECRET: "secret" },
});

const locationOf = (response) => new URL(response.headers.get("location"));

async function signInAs(claims, visitor = new Visitor()) {
  provider.service
    .removeAllListeners("beforeTokenSigning")
    .on("beforeTokenSigning", ({ payload }) => Object.assign(payload, claims));
  const away = locationOf(await visitor.postToAuth("signin/oidc", {}));
  const back = locationOf(await fetch(away, { redirect: "manual" }));
  await visitor.fetch(back.pathname + back.search);
  return visitor.api.account.me.query().then(({ name }) => name);
}

test("providers are offered when their settings are present", async () => {
  expect(await new Visitor().api.account.providers.query()).toEqual([
    { id: "github", name: "GitHub" },
    { id: "oidc", name: "School" },
  ]);
});

test("an identity keeps its account, and neither an e-mail address nor a name links two", async () => {
  const ada = { sub: "1", name: "Ada", email: "ada@example.org" };
  expect(await signInAs(ada)).toBe("Ada");
  expect(await signInAs({ ...ada, name: "Ada L" })).toBe("Ada");
  expect(await signInAs({ ...ada, sub: "2" })).toMatch(/^Player \d+$/);
  expect(await new Visitor().signIn("Ada", { password: "" })).toBe("credentials");
});

test("a guest who says so brings their games", async () => {
  const visitor = new Visitor();
  const { id } = await visitor.start();
  visitor.cookies.set("jotto.keep-guest-games", "yes");
  expect(await signInAs({ sub: "3", name: "Grace" }, visitor)).toBe("Grace");
  expect(await visitor.api.game.inProgress.query()).toMatchObject([{ id }]);
});
