import { randomInt } from "node:crypto";
import { newId } from "@/server/platform/ids";
import { db, now } from "@/server/platform/runtime";
import { isUniqueViolation } from "@/server/platform/transactions";
import { requireName } from "./names";
import { requireSignUpsOpen } from "./registration";
import { BANNED, type Viewer } from "./sessions";

export const bareIssuer = (issuer: string) => issuer.replace(/\/+$/, "");

/** The account that another site vouches for. It is made on its first visit, under a stand-in name. */
export async function accountFor(identity: { issuer: string; subject: string }): Promise<Viewer> {
  const key = { issuer: bareIssuer(identity.issuer), subject: identity.subject };
  for (;;) {
    const known = await db()
      .identity.findUnique({ where: { issuer_subject: key } })
      .player();
    if (known?.banned) throw BANNED;
    if (known) return { id: known.id, name: known.name };
    requireSignUpsOpen();
    try {
      return await db().player.create({
        data: {
          id: newId(),
          ...requireName(`Player ${randomInt(100_000, 1_000_000)}`),
          mustChooseName: true,
          createdAt: now(),
          identities: { create: key },
        },
        select: { id: true, name: true },
      });
    } catch (error) {
      // The name is taken, or another tab has just made the account.
      if (!isUniqueViolation(error)) throw error;
    }
  }
}
