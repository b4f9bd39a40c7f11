// How names and recovery codes are stored. Importing this loads no Prisma client.
import { createHash, randomInt } from "node:crypto";

export const tidyName = (text: string): string => text.normalize("NFKC").trim().replace(/\s+/g, " ");

/** Equal for names that differ only in case. Going through upper case also joins ß with ss. */
export const nameKeyOf = (text: string): string => tidyName(text).toLowerCase().toUpperCase().toLowerCase();

/** No I, L, O, 0 or 1, which are misread on paper. Twenty of these hold 99 bits. */
const SYMBOLS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

/** A fast hash is enough for a code too long to guess. Case, spaces and hyphens do not matter. */
export function hashRecoveryCode(code: string): string {
  return createHash("sha256")
    .update(code.toUpperCase().replace(/[^A-Z\d]/g, ""))
    .digest("hex");
}

export function newRecoveryCode(): { recoveryCode: string; recoveryHash: string } {
  const group = () => Array.from({ length: 5 }, () => SYMBOLS[randomInt(SYMBOLS.length)]).join("");
  const recoveryCode = Array.from({ length: 4 }, group).join("-");
  return { recoveryCode, recoveryHash: hashRecoveryCode(recoveryCode) };
}
