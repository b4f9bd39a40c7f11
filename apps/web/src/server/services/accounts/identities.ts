import { randomInt } from "node:crypto";
import { isUniqueViolation } from "@/server/platform/transactions";
import { newId } from "@/server/platform/ids";
import { db, now } from "@/server/platform/runtime";
import { requireName } from "./names";
import { requireSignUpsOpen } from "./registration";
import { BANNED, type Viewer } from "./sessions";

export const bareIssuer = (issuer: string) => issuer.replace(/\/+$/, "");

/** The account that another site vouches for. It is made on its first visit, under a stand-in name. */
export async function accountFor({
  issuer: typed,
  subject,
}: {
  issuer: string;
  subject: string;
}): Promise<Viewer> {
  const issuer = bareIssuer(typed);
  // Version 1.0.0 stored the issuer as it was typed, so one person may have an account under each spelling.
  const spellings = [typed, issuer, `${issuer}/`];
  for (;;) {
    const found = await db().identity.findMany({
      where: { subject, issuer: { in: spellings } },
      include: { player: true },
    });
    const known = spellings.flatMap((spelling) => found.filter(({ issuer }) => issuer === spelling))[0]
      ?.player;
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
          identities: { create: { issuer, subject } },
        },
        select: { id: true, name: true },
      });
    } catch (error) {
      // The name is taken, or another tab has just made the account.
      if (!isUniqueViolation(error)) throw error;
    }
  }
}
