import { randomInt } from "node:crypto";
import { PASSWORD } from "@jotto/harness";
import { button, expect, visit } from "./test";

export const newName = () => `Robin ${Array.from({ length: 10 }, () => "269"[randomInt(3)]).join("")}`;

/** Fills in the sign-up page, and gives the recovery code. */
export async function register(page, name) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Create account").click();
  return page.getByLabel("Recovery code").textContent();
}

export async function signUp(page, name = newName()) {
  await visit(page, "/sign-up");
  await register(page, name);
  await button(page, "I have saved it").click();
  await expect(page.getByRole("link", { name })).toBeVisible();
  return name;
}

export async function signIn(page, name, password = PASSWORD) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}
