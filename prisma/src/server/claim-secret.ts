import { createHmac } from "node:crypto";
import type pg from "pg";
import type { DatabaseOptions } from "../database";
import { DatabaseError } from "../database-error";
import { keepConnected } from "./standing-connection";

/** The first half of every claim's key: "Jott" in ASCII. The second half is the secret's fingerprint. */
const CLAIMS = 0x4a6f7474;

const MISMATCH =
  "Another Jotto process is using this database with a different secret: give every process the same AUTH_SECRET, or stop the others first.";

/** 31 bits tell two secrets apart, and are too few to stand in for one. */
const fingerprintOf = (secret: string) =>
  createHmac("sha256", secret).update("fingerprint").digest().readUInt32BE() >>> 1;

async function tryClaim(client: pg.Client, fingerprint: number): Promise<boolean> {
  // One claimant at a time, so that of two which start together exactly one is let in.
  await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${CLAIMS})`);
  const rivals = await client.query(
    `SELECT 1 FROM pg_locks
     WHERE locktype = 'advisory' AND objsubid = 2 AND classid = $1 AND objid <> $2
       AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
    [CLAIMS, fingerprint],
  );
  const alone = rivals.rows.length === 0;
  if (alone) await client.query("SELECT pg_advisory_lock_shared($1, $2)", [CLAIMS, fingerprint]);
  await client.query("COMMIT");
  return alone;
}

/**
 * Refuses a secret that differs from that of a live process. Gives the function that ends the claim.
 *
 * A claim is a lock that dies with its connection, so nothing is stored that a new secret or a restored
 * backup would have to clear. A process that finds a rival on reconnecting reports it at every try.
 */
export async function claimSecret(url: string, secret: string, { onError }: DatabaseOptions) {
  let started = false;
  async function claim(client: pg.Client) {
    if (!(await tryClaim(client, fingerprintOf(secret)))) throw new DatabaseError(MISMATCH);
    started = true;
  }
  // A failure at the start is thrown, and need not be reported as well.
  const { first, close } = keepConnected(url, claim, { onError: (error) => started && onError?.(error) });
  try {
    await first;
  } catch (error) {
    await close();
    throw error;
  }
  return close;
}
