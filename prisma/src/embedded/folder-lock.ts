import { randomBytes, randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseError } from "../database-error";
import { isClaimAlive, openClaim } from "./claim-socket";

const ATTEMPTS = 8;
const CLAIM_NAME = /^\d+-[0-9a-f]{12}$/;

/**
 * Keeps every other process out of the folder, and returns the way to let go.
 *
 * A starter first puts up a claim of its own and only then looks for others, so of two starters at
 * least one sees the other. No name is used twice, so clearing a dead claim cannot hit a live one.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const claims = `${folder}.lock`;
  await mkdir(claims, { recursive: true });

  let lastRival: string | undefined;
  for (let attempt = 1; ; attempt++) {
    const own = `${process.pid}-${randomBytes(6).toString("hex")}`;
    const withdraw = await openClaim(join(claims, own));
    const rival = await findRival(claims, own).catch(async (error: unknown) => {
      await withdraw();
      throw error;
    });
    // A rival may have cleared our claim in the instant between its appearing and its answering.
    if (rival === undefined && existsSync(join(claims, own))) return withdraw;

    await withdraw();
    // Only a holder's claim lasts from one attempt to the next.
    if (rival !== undefined && rival === lastRival && attempt >= ATTEMPTS) {
      throw new DatabaseError(
        `The database folder ${folder} is in use by process ${parseInt(rival)}: stop the server first, or choose another folder.`,
      );
    }
    lastRival = rival;
    // The rival may be another starter, which is stepping back too.
    await sleep(randomInt(5, 60));
  }
}

async function findRival(claims: string, own: string): Promise<string | undefined> {
  for (const name of await readdir(claims)) {
    if (name === own || !CLAIM_NAME.test(name)) continue;
    if (await isClaimAlive(join(claims, name))) return name;
    await rm(join(claims, name), { force: true });
  }
  return undefined;
}
