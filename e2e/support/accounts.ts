import { PASSWORD } from "@jotto/harness";
import { button, tell } from "./test";

let names = 0;

/** Each worker has its own server, so a count is unique. At one width, no name is part of another. */
export const newName = () => `Robin ${String(names++).padStart(10, "0")}`;

/** Fills in the sign-up page, and gives the recovery code. */
export async function register(page, name) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Create account").click();
  return page.getByLabel("Recovery code").textContent();
}

/** Makes an account and signs the page in, without its forms. */
export async function signUp(page, name = newName()) {
  const { recoveryCode } = await tell(page, "account.register", { name, password: PASSWORD });
  await tell(page, "account.noteCodeSaved", { shown: { name, recoveryCode } });
  const { csrfToken } = await (await page.request.get("/api/auth/csrf")).json();
  const form = { csrfToken, name, password: PASSWORD };
  await page.request.post("/api/auth/callback/credentials", { form, maxRedirects: 0 });
  return name;
}

export async function signIn(page, name, password = PASSWORD) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}
