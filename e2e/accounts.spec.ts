import { once } from "node:events";
import { createServer } from "node:http";
import { OAuth2Server } from "oauth2-mock-server";
import { Client, PASSWORD } from "@jotto/harness";
import { newName, register, signIn, signUp } from "./support/accounts";
import { announcement, guess, guessField, startGuessing } from "./support/playing";
import { alert, button, expect, inspect, tell, test, visit } from "./support/test";

test("a guest signs up in mid-game, and plays on from another device", async ({
  page,
  otherPage: device,
}) => {
  const name = newName();
  await startGuessing(page);
  await guess(page, "pails");
  const address = page.url();
  // A phone's game has no room for the site's links.
  await page.setViewportSize({ width: 900, height: 640 });
  await page.getByRole("link", { name: "Sign in" }).click();
  await page.getByRole("link", { name: "Sign up" }).click();
  await expect(page).toHaveTitle(/Sign up/);
  await inspect(page, "sign-up");
  const code = await register(page, name);
  await inspect(page, "recovery-code");
  await button(page, "I have saved it").click();
  await expect(page).toHaveURL(address);
  await expect(announcement(page)).toContainText("pails");

  await visit(device, "/recover");
  await device.getByLabel("Name").fill(name);
  await device.getByLabel("Recovery code").fill(code);
  await device.getByLabel("New password").fill("another fine mess 12");
  await inspect(device, "recover");
  await button(device, "Reset password").click();
  await button(device, "I have saved it").click();
  await device.waitForURL("**/sign-in");
  await visit(device, "/sign-in");
  await signIn(device, name, "another fine mess 12");
  await device.getByRole("link", { name: /Find a word/ }).click();
  await expect(announcement(device)).toContainText("pails");
});

test("signing in asks about the guest's games", async ({ page }) => {
  const name = await signUp(page);
  await visit(page, "/account");
  await inspect(page, "account");
  await button(page, "Sign out").click();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();

  await startGuessing(page, "Hard");
  await visit(page, "/sign-in");
  await page.getByRole("radio", { name: /^Mine/ }).check();
  await signIn(page, name, "not the password");
  await expect(alert(page)).toHaveText("That name and password do not match.");
  await inspect(page, "sign-in");
  await signIn(page, name);
  await expect(page.getByRole("link", { name: /Find a word.*10 guesses left/ })).toBeVisible();
});

test("an account is renamed, given a new password, and deleted", async ({ page }) => {
  await signUp(page);
  await visit(page, "/account");
  const name = newName();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Rename").click();
  await expect(page.getByRole("link", { name })).toBeVisible();

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another fine mess 12");
  await button(page, "Change password").click();
  await expect(page.getByText("Your password is changed")).toBeVisible();

  await button(page, "Delete my account").click();
  await page.getByRole("dialog").getByLabel("Password").fill("another fine mess 12");
  await expect(page.getByRole("dialog")).toContainText("backups keep a copy for up to 7 days");
  await inspect(page, "delete-account");
  await button(page, "Delete for good").click();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
});

test("a player who was signed out elsewhere is told so, and comes back to the game", async ({
  page,
  server,
}) => {
  const name = await signUp(page);
  await startGuessing(page);
  await guess(page, "pails");
  const address = page.url();
  const elsewhere = new Client(server);
  await elsewhere.signIn(name);
  await elsewhere.mutate("account.signOutEverywhere");

  await guessField(page).fill("ruins");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "You were signed out" })).toBeVisible();
  await expect(page.getByRole("link", { name })).toBeHidden();
  await inspect(page, "signed-out");
  await page.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await signIn(page, name);
  await expect(page).toHaveURL(address);
  await expect(announcement(page)).toContainText("pails");
});

test("after a refused sign-up, a double tap makes the account and shows its code", async ({ page }) => {
  await visit(page, "/sign-up");
  const create = button(page, "Create account");
  const place = await create.boundingBox();
  await page.getByLabel("Name").fill(newName());
  await page.getByLabel("Password").fill("short");
  await create.click();
  await expect(alert(page)).toContainText("8 to 128");
  await inspect(page, "sign-up-refused");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.evaluate(() => scrollTo(0, 0));
  expect(await create.boundingBox()).toEqual(place);
  await create.dblclick({ delay: 60 });
  await expect(page.getByLabel("Recovery code")).toHaveText(/^(\w{5}-){3}\w{5}$/);
});

test("a download that is refused says why", async ({ page }) => {
  await signUp(page);
  await visit(page, "/account");
  const link = page.getByRole("link", { name: "Download my data" });
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  expect(download.suggestedFilename()).toBe("jotto-account.json");
  for (let more = 0; more < 4; more++) await page.request.get("/api/account/export");
  await link.click();
  await expect(alert(page)).toHaveText(/^Nothing was downloaded. Too many tries. Try again in \d+ minutes/);
  await inspect(page, "download-refused");
});

const reminder = (page) => page.getByRole("link", { name: "Save a recovery code" });

test("a code lost to a reload is made anew, with a reminder until it is saved", async ({ page }) => {
  const name = newName();
  await visit(page, "/sign-up");
  const lost = await register(page, name);
  await page.reload();
  await expect(page).toHaveTitle(/Your account/);
  await visit(page, "/");
  await inspect(page, "reminder");
  await reminder(page).click();
  await page.getByLabel("Your password").fill(PASSWORD);
  await inspect(page, "account-unsaved-code");
  await button(page, "Make a new code").click();
  const recoveryCode = await page.getByRole("status", { name: "Recovery code" }).textContent();
  await button(page, "I have saved it").click();
  await expect(page.getByText("You have saved your code")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveTitle("Jotto");
  await expect(reminder(page)).toBeHidden();
  const recover = (recoveryCode) => tell(page, "account.recover", { name, password: PASSWORD, recoveryCode });
  await expect(recover(lost)).rejects.toThrow("do not match");
  await recover(recoveryCode);
});

test("signing up twice lands in the account, with a code that works, even on another keyboard", async ({
  page,
  server,
}) => {
  const name = `O’${newName()}`;
  await new Client(server).mutate("account.register", { name, password: PASSWORD });
  await visit(page, "/sign-up");
  const recoveryCode = await register(page, name.replace("’", "'"));
  await button(page, "I have saved it").click();
  await expect(page.getByRole("link", { name })).toBeVisible();
  await tell(page, "account.recover", { name, password: PASSWORD, recoveryCode });
});

test("a reset with the code ends a lock-out", async ({ page, server }) => {
  const { name, recoveryCode } = await new Client(server).signUp(newName());
  await Promise.all(Array.from({ length: 10 }, () => new Client(server).signIn(name, { password: "no" })));
  await visit(page, "/sign-in");
  await signIn(page, name);
  await expect(alert(page)).toContainText("Too many tries");
  await tell(page, "account.recover", { name, password: PASSWORD, recoveryCode });
  await signIn(page, name);
  await expect(page.getByRole("link", { name })).toBeVisible();
});

test("an account from a provider gets a code, a password and a way out; a provider that hangs is told of", async ({
  page,
  newServer,
}) => {
  const provider = new OAuth2Server();
  await provider.issuer.keys.generate("RS256");
  let hangs = true;
  const gate = createServer(
    (request, response) => hangs || provider.service.requestHandler(request, response),
  );
  await once(gate.listen(0, "127.0.0.1"), "listening");
  provider.issuer.url = `http://127.0.0.1:${gate.address().port}`;
  const settings = {
    AUTH_OIDC_ISSUER: provider.issuer.url,
    AUTH_OIDC_ID: "jotto",
    AUTH_OIDC_SECRET: "secret",
    AUTH_OIDC_NAME: "School",
  };
  const server = await newServer(settings);
  try {
    await visit(page, `${server.url}/sign-in`);
    await button(page, "Continue with School").click();
    await expect(button(page, "Waiting for School…")).toBeVisible();
    await expect(alert(page)).toHaveText("School is not answering. Try again later.");
    hangs = false;
    await button(page, "Continue with School").click();
    await page.getByRole("dialog", { name: "What shall we call you?" }).getByLabel("Your name").fill("Babs");
    await inspect(page, "choose-name");
    await button(page, "Use this name").click();
    await expect(page.getByRole("link", { name: "Babs" })).toBeVisible();
    await reminder(page).click();
    await page.locator("body[data-ready]").waitFor();
    await button(page, "Make a new code").click();
    await button(page, "I have saved it").click();
    await page.getByLabel("New password").fill(PASSWORD);
    await button(page, "Set a password").click();
    await button(page, "Delete my account").click();
    await page.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
    await button(page, "Delete for good").click();
    await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  } finally {
    gate.close().closeAllConnections();
  }
});
