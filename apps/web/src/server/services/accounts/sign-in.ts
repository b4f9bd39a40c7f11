import { nameKeyOf } from "@jotto/database/accounts";
import { verifyPassword } from "@/server/platform/passwords";
import { db, runtime } from "@/server/platform/runtime";
import type { Credentials } from "./registration";
import type { Viewer } from "./sessions";

const LIMITS = {
  // Wide enough for a class behind one address, slips included.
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
  const nameKey = nameKeyOf(name).slice(0, 72);
  const nameAtAddress = `sign-in:${address}:${nameKey}`;
  await limiter.spend(LIMITS.address, `sign-in:${address}`);
  await limiter.spend(LIMITS.nameAtAddress, nameAtAddress);
  await limiter.spend(LIMITS.name, `sign-in:${nameKey}`);

  const player = await db().player.findUnique({ where: { nameKey } });
  if (!(await verifyPassword(password, player?.passwordHash ?? null)) || !player) return null;
  await limiter.forget(LIMITS.nameAtAddress, nameAtAddress);
  return { id: player.id, name: player.name };
}
