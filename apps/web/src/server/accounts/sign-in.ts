import { hash } from "node:crypto";
import { accountsNamed, nameKeyOf } from "@jotto/database/accounts";
import { verifyPassword } from "@/server/platform/passwords";
import { db, runtime } from "@/server/platform/runtime";
import type { Credentials } from "./registration";
import { BANNED, type Viewer } from "./sessions";

const LIMITS = {
  // Wide enough for a class behind one address, typos included.
  address: { count: 300, minutes: 5 },
  nameAtAddress: { count: 10, minutes: 5 },
  // Higher, so that one stranger cannot lock the owner out.
  name: { count: 200, minutes: 60 },
};

/** The account that the credentials open, or null. Every try is counted first. */
export async function checkCredentials(
  { name, password }: Credentials,
  address: string,
): Promise<Viewer | null> {
  const { limiter } = runtime();
  await limiter.spend(LIMITS.address, `sign-in:${address}`);
  const players = await accountsNamed(db(), name);

  // The key includes the current password hash, so that a password reset clears the count at every address.
  const target = hash(
    "sha256",
    [nameKeyOf(name), ...players.map(({ passwordHash }) => passwordHash).sort()].join(),
  );
  await limiter.spend(LIMITS.nameAtAddress, `sign-in:${address}:${target}`);
  await limiter.spend(LIMITS.name, `sign-in:${target}`);

  if (players.length === 0) await verifyPassword(password, null);
  for (const { id, name, passwordHash, banned } of players) {
    if (!(await verifyPassword(password, passwordHash))) continue;
    await limiter.forget(LIMITS.nameAtAddress, `sign-in:${address}:${target}`);
    if (banned) throw BANNED;
    return { id, name };
  }
  return null;
}
