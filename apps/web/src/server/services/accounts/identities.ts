import { randomInt } from "node:crypto";
import { isUniqueViolation } from "@/server/platform/transactions";
import { newId } from "@/server/platform/ids";
import { isProblem } from "@/server/platform/problem";
import { db, now } from "@/server/platform/runtime";
import { requireFitName } from "./names";
import type { Viewer } from "./sessions";

/** The account that another site vouches for, made on its first visit. Nothing but issuer and subject finds it. */
export async function accountFor(
  identity: { issuer: string; subject: string },
  wantedName: string,
): Promise<Viewer> {
  const select = { id: true, name: true };
  for (let name = wantedName; ; name = `Player ${randomInt(10_000, 100_000)}`) {
    const known = await db().player.findFirst({ where: { identities: { some: identity } }, select });
    if (known) return known;
    try {
      return await db().player.create({
        data: { id: newId(), ...requireFitName(name), createdAt: now(), identities: { create: identity } },
        select,
      });
    } catch (error) {
      // The name is unfit or taken. The player can change the made-up one.
      if (!isProblem(error) && !isUniqueViolation(error)) throw error;
    }
  }
}
