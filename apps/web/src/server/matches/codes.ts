// Short codes, which people read from a wall and type.
import { randomInt } from "node:crypto";
import type { Transaction } from "@jotto/database";
import { Problem } from "@/shared/problem";
import { db, runtime } from "@/server/platform/runtime";

/** No two look alike, and with no vowel they spell nothing. Six make 85 million codes. */
const CHARACTERS = "CDFGHJKMNPQRTVWX34679";
const LENGTH = 6;

const WRONG_CODES = { count: 30, minutes: 2 };
/** Refuses nobody. It only remembers that an address has used a code. */
const KNOWN_CODES = { count: 1e9, minutes: 24 * 60 };

export async function newCode(tx: Transaction = db()): Promise<string> {
  const code = Array.from({ length: LENGTH }, () => CHARACTERS[randomInt(CHARACTERS.length)]).join("");
  return (await findByCode(code, tx)) ? newCode(tx) : code;
}

/** Races and classes draw from the same codes. */
async function findByCode(code: string, tx: Transaction = db()) {
  const match = await tx.match.findUnique({ where: { code }, include: { class: true } });
  const found = match ? match.class : await tx.class.findUnique({ where: { code } });
  return (match ?? found) && { match, class: found };
}

export const tidyCode = (typed: string) => typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();

export const noteCodeKnown = (address: string, code: string) =>
  runtime().limiter.spend(KNOWN_CODES, `${code}:${address}`);

/**
 * An address that has tried too many wrong codes is told nothing of any code, but for those that it had already
 * used. So one pupil's guessing cannot shut a class out of its own room.
 */
export async function requireByCode(address: string, typed: string) {
  const { limiter } = runtime();
  const code = tidyCode(typed);
  const found = await findByCode(code);
  if (found && (await limiter.spent(KNOWN_CODES, `${code}:${address}`))) return found;
  const guessing = `code:${address}`;
  if (!found || (await limiter.spent(WRONG_CODES, guessing)) >= WRONG_CODES.count)
    await limiter.spend(WRONG_CODES, guessing);
  if (!found) throw new Problem("no-such-code");
  await noteCodeKnown(address, code);
  return found;
}
