import { OAuth2Server } from "oauth2-mock-server";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { useSite, Visitor } from "@/server/api/site.test-support";
import { db, runtime } from "@/server/platform/runtime";

const provider = new OAuth2Server();
await provider.issuer.keys.generate("RS256");
await provider.start(0, "127.0.0.1");
provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
afterAll(() => provider.stop());

const site = useSite({
  ...{
    AUTH_OIDC_ISSUER: provider.issuer.url,
    AUTH_OIDC_ID: "jotto",
    AUTH_OIDC_SECRET: "secret",
    AUTH_OIDC_NAME: "School",
  },
  ...{ AUTH_GITHUB_ID: "id", AUTH_GITHUB_SECRET: "secret" },
});

const locationOf = (response) => new URL(response.headers.get("location"));

/** Gives the account's name. A newcomer takes the one that `claims.chooses` holds. */
async function signInAs(claims, visitor = new Visitor()) {
  provider.service
    .removeAllListeners("beforeTokenSigning")
    .on("beforeTokenSigning", ({ payload }) => Object.assign(payload, claims));
  const away = locationOf(await visitor.postToAuth("signin/oidc", {}));
  const back = locationOf(await fetch(away, { redirect: "manual" }));
  await visitor.fetch(back.pathname + back.search);
  const { name, mustChooseName } = await visitor.api.account.me.query();
  if (!mustChooseName || !claims.chooses) return name;
  await visitor.api.account.rename.mutate({ name: claims.chooses });
  return (await visitor.api.account.me.query()).name;
}

test("providers are offered when their settings are present", async () => {
  expect(await new Visitor().api.account.providers.query()).toEqual([
    { id: "github", name: "GitHub" },
    { id: "oidc", name: "School" },
  ]);
});

test("an identity keeps its account, and neither an e-mail address nor a name links two", async () => {
  const ada = { sub: "1", name: "Ada", chooses: "Ada", email: "ada@example.org" };
  expect(await signInAs(ada)).toBe("Ada");
  expect(await signInAs({ ...ada, chooses: "Ada L" })).toBe("Ada");
  expect(await signInAs({ ...ada, sub: "2", chooses: null })).toMatch(/^Player \d+$/);
  expect(await new Visitor().signIn("Ada", { password: "" })).toBe("credentials");
});

test("a guest who says so brings their games", async () => {
  const visitor = new Visitor();
  const { id } = await visitor.start();
  visitor.cookies.set("jotto.keep-guest-games", "yes");
  expect(await signInAs({ sub: "3", chooses: "Grace" }, visitor)).toBe("Grace");
  expect(await visitor.api.game.inProgress.query()).toMatchObject([{ id }]);
});

function setIssuer(issuer) {
  const settings = runtime().settings.providers.find(({ id }) => id === "oidc");
  const before = settings.issuer;
  settings.issuer = issuer;
  onTestFinished(() => void (settings.issuer = before));
}

test("a slash after the issuer changes nobody's account", async () => {
  expect(await signInAs({ sub: "4", chooses: "Edsger" })).toBe("Edsger");
  setIssuer(`${provider.issuer.url}/`);
  expect(await signInAs({ sub: "4", chooses: "Other" })).toBe("Edsger");
});

test("a provider's name for somebody is neither asked for nor kept, and they are asked what to call them", async () => {
  const visitor = new Visitor();
  expect(locationOf(await visitor.postToAuth("signin/oidc")).searchParams.get("scope")).toBe("openid");
  await signInAs({ sub: "5", name: "Barbara Liskov", preferred_username: "bliskov" }, visitor);
  expect(JSON.stringify(await db().player.findMany())).not.toMatch(/liskov/i);
  expect((await visitor.api.account.me.query()).mustChooseName).toBe(true);
  await visitor.api.account.rename.mutate({ name: "Babs" });
  expect(await visitor.api.account.me.query()).toMatchObject({ name: "Babs", mustChooseName: false });
});

test("the secret goes in the body for a provider that takes it only there", async () => {
  const discovery = await (await fetch(`${provider.issuer.url}/.well-known/openid-configuration`)).json();
  const issuer = `${provider.issuer.url}/posting`;
  const real = fetch;
  const spy = vi.spyOn(globalThis, "fetch").mockImplementation(async (url, init) =>
    String(url).startsWith(issuer)
      ? Response.json({
          ...discovery,
          issuer,
          token_endpoint_auth_methods_supported: ["client_secret_post"],
        })
      : real(url, init),
  );
  onTestFinished(() => spy.mockRestore());
  setIssuer(issuer);
  let sent;
  provider.service.once(
    "beforeResponse",
    (_answer, { body, headers }) => (sent = [body.client_secret, headers.authorization]),
  );
  expect(await signInAs({ iss: issuer, sub: "7", chooses: "Tony" })).toBe("Tony");
  expect(sent).toEqual(["secret", undefined]);
});

test("a failed sign-in logs its cause", async () => {
  provider.service.once("beforeResponse", (answer) =>
    Object.assign(answer, { statusCode: 400, body: { error: "invalid_client" } }),
  );
  expect(await signInAs({ sub: "8" })).toBeNull();
  expect(site.logged.at(-1)).toMatch(/invalid_client.*sign-in failed/);
});

test("a provider that is not there sends the player back with an error", async () => {
  setIssuer(`${provider.issuer.url}/nowhere`);
  expect(locationOf(await new Visitor().postToAuth("signin/oidc")).searchParams.has("error")).toBe(true);
  expect(site.logged.join()).toContain("answered 404");
});

test("a ban and closed sign-ups hold here too", async () => {
  await signInAs({ sub: "9", chooses: "Niklaus" });
  await db().player.updateMany({ where: { name: "Niklaus" }, data: { banned: true } });
  expect(await signInAs({ sub: "9" })).toBeNull();
  await signInAs({ sub: "10", chooses: "Frances" });
  runtime().settings.signUps = false;
  onTestFinished(() => void (runtime().settings.signUps = true));
  expect([await signInAs({ sub: "10" }), await signInAs({ sub: "11" })]).toEqual(["Frances", null]);
});

test("GitHub is asked for no scope and no e-mail address, and its player chooses their name too", async () => {
  const answers = {
    "https://github.com/login/oauth/access_token": { access_token: "token", token_type: "bearer" },
    "https://api.github.com/user": { id: 12, login: "octo", name: "Real Name" },
  };
  const spy = vi
    .spyOn(globalThis, "fetch")
    .mockImplementation(async (url) => Response.json(answers[String(url)]));
  onTestFinished(() => spy.mockRestore());
  const visitor = new Visitor();
  expect(locationOf(await visitor.postToAuth("signin/github")).searchParams.get("scope")).toBe("");
  await visitor.fetch("/api/auth/callback/github?code=1");
  expect(await visitor.api.account.me.query()).toMatchObject({
    name: expect.stringMatching(/^Player/),
    mustChooseName: true,
  });
  expect(spy.mock.calls.map(([url]) => String(url))).toEqual(Object.keys(answers));
});
