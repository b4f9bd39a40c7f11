// How names and recovery codes are stored. Importing this loads no Prisma client.
import { createHash, randomInt } from "node:crypto";
import type { Transaction } from "./database";

/** The apostrophes that a stored name may hold, besides the plain one. */
const APOSTROPHES = [..."’ʼʻʹ"];

export const tidyName = (text: string): string =>
  text
    .replace(/[‘‛`´′]/g, "'")
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .trim()
    .replace(/\s+/g, " ");

/** Going through upper case also joins ß with ss. */
const foldCase = (text: string) => tidyName(text).toLowerCase().toUpperCase().toLowerCase();

/** Equal for names that differ only in case, or in which keyboard typed their punctuation. */
export const nameKeyOf = (text: string): string =>
  APOSTROPHES.reduce((key, mark) => key.replaceAll(mark, "'"), foldCase(text));

/** The keys that an account of this name may have, likeliest first: an older one may have kept its apostrophe. */
export function nameKeysOf(text: string): string[] {
  const key = nameKeyOf(text);
  return [...new Set([foldCase(text), key, ...APOSTROPHES.map((mark) => key.replaceAll("'", mark))])];
}

/** The accounts that a typed name may mean, likeliest first. */
export async function accountsNamed(tx: Transaction, name: string) {
  const keys = nameKeysOf(name);
  const found = await tx.player.findMany({ where: { nameKey: { in: keys } } });
  return keys.flatMap((key) => found.filter(({ nameKey }) => nameKey === key));
}

/** No I, L, O, 0 or 1, which are misread on paper. Twenty of these hold 99 bits. */
const SYMBOLS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

/** A fast hash is enough for a code too long to guess. Case, spaces and hyphens do not matter. */
export function hashRecoveryCode(code: string): string {
  return createHash("sha256")
    .update(
      code
        .normalize("NFKC")
        .toUpperCase()
        .replace(/[^A-Z\d]/g, ""),
    )
    .digest("hex");
}

export function newRecoveryCode(): { recoveryCode: string; recoveryHash: string } {
  const group = () => Array.from({ length: 5 }, () => SYMBOLS[randomInt(SYMBOLS.length)]).join("");
  const recoveryCode = Array.from({ length: 4 }, group).join("-");
  return { recoveryCode, recoveryHash: hashRecoveryCode(recoveryCode) };
}
