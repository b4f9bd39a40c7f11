import { PASSWORD } from "@jotto/harness";
import { newName, register, signIn, signUp } from "./support/accounts";
import { announcement, guess, startGuessing } from "./support/playing";
import { alert, button, expect, inspect, test, visit } from "./support/test";

test("a guest signs up in mid-game, and plays on from another device", async ({
  page,
  otherPage: device,
}) => {
  const name = newName();
  await startGuessing(page);
  await guess(page, "pails");
  const address = page.url();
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
  await device.getByRole("link", { name: /You guess/ }).click();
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
  await expect(page.getByRole("link", { name: /You guess.*10 guesses left/ })).toBeVisible();
});

test("an account is renamed, given a new password, and deleted", async ({ page }) => {
  await signUp(page);
  await visit(page, "/account");
  const name = newName();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Rename").click();
  await expect(page.getByRole("link", { name })).toBeVisible();

  await visit(page, "/account");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another fine mess 12");
  await button(page, "Change password").click();
  await expect(page.getByText("Your password is changed")).toBeVisible();

  await button(page, "Delete my account").click();
  await page.getByRole("dialog").getByLabel("Password").fill("another fine mess 12");
  await inspect(page, "delete-account");
  await button(page, "Delete for good").click();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
});
