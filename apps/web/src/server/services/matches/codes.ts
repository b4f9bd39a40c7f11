// Short codes, which people read from a wall and type.
import { randomInt } from "node:crypto";
import type { Match, Transaction } from "@jotto/database";
import { Problem } from "@/server/platform/problem";
import { db, runtime } from "@/server/platform/runtime";

/** No two look alike, and with no vowel they spell nothing. Six make 85 million codes. */
const SIGNS = "CDFGHJKMNPQRTVWX34679";
const LENGTH = 6;

const WRONG_CODES = { count: 30, minutes: 2 };
/** Refuses nobody. It only remembers that an address has used a code. */
const KNOWN_CODES = { count: 1e9, minutes: 24 * 60 };

export async function newCode(tx: Transaction = db()): Promise<string> {
  const code = Array.from({ length: LENGTH }, () => SIGNS[randomInt(SIGNS.length)]).join("");
  return (await tx.match.findUnique({ where: { code } })) ? newCode(tx) : code;
}

export const tidyCode = (typed: string) => typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();

export const noteCodeKnown = (address: string, code: string) =>
  runtime().limiter.spend(KNOWN_CODES, `${code}:${address}`);

/**
 * An address that has tried too many wrong codes is told nothing of any code, but for those that it had already
 * used. So one pupil's guessing cannot shut a class out of its own room.
 */
export async function requireByCode(address: string, typed: string): Promise<Match> {
  const { limiter } = runtime();
  const code = tidyCode(typed);
  const match = await db().match.findUnique({ where: { code } });
  if (match && (await limiter.spent(KNOWN_CODES, `${code}:${address}`))) return match;
  const guessing = `code:${address}`;
  if (!match || (await limiter.spent(WRONG_CODES, guessing)) >= WRONG_CODES.count)
    await limiter.spend(WRONG_CODES, guessing);
  if (!match) throw new Problem("NOT_FOUND", "No room has that code. Check it, and try again.");
  await noteCodeKnown(address, code);
  return match;
}
