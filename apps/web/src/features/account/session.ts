// The browser's only use of next-auth.
import * as nextAuth from "next-auth/react";

interface SignInForm {
  name: string;
  password: string;
  keepGuestGames?: "yes" | "no";
}

export async function signIn(form: SignInForm): Promise<void> {
  const { error, code } = await nextAuth.signIn("credentials", { ...form, redirect: false });
  if (code === "too-many-tries") throw new Error("Too many tries. Wait five minutes, and try again.");
  if (error === "CredentialsSignin") throw new Error("That name and password do not match.");
  if (error) throw new Error("Signing in is not possible just now. Try again in a moment.");
}

/** Leaves for another site, which sends the player back to `path`. */
export async function signInThrough(
  providerId: string,
  path: string,
  keepGuestGames: "yes" | "no",
): Promise<void> {
  document.cookie = `jotto.keep-guest-games=${keepGuestGames}; path=/api/auth; max-age=900; samesite=lax`;
  await nextAuth.signIn(providerId, { redirectTo: path });
}

export async function signOut(): Promise<void> {
  await nextAuth.signOut({ redirect: false });
}

/** A full page load, so that nothing cached for the last viewer is shown to the next. */
export const enterAfresh = (path: string) => location.assign(path);
