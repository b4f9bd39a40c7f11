// How a reading fails.
import type { Cause, Option, Unreadable } from "./codes";
import { FILE_LIMITS } from "./limits";

export type Signs = [sign: RegExp, cause: Cause][];

/** Ends a reading from any depth. `readWordFile` turns it into a failure value. */
export class UnreadableFile extends Error {
  readonly why: Unreadable;

  constructor(why: Cause | Unreadable) {
    super();
    this.why = typeof why === "string" ? { code: why, params: {} } : why;
  }
}

export const tooLarge = (limit: number, { isUnpacked = false } = {}) =>
  new UnreadableFile({ code: "too-large", params: { megabytes: limit / 2 ** 20, isUnpacked } });

export function refuseAnyOf(signs: Signs, text: string): void {
  for (const [sign, cause] of signs) if (sign.test(text)) throw new UnreadableFile(cause);
}

/** A table or a JSON record holds several values beside each word. */
export const MAX_VALUES = FILE_LIMITS.entries * 5;

export function requireWithinLimit(count: number, limit = FILE_LIMITS.entries): void {
  if (count > limit)
    throw new UnreadableFile({ code: "too-many-entries", params: { most: FILE_LIMITS.entries } });
}

/** The choice that an option names. */
export function requireChoice<T extends { value: string }>(option: Option, value: string, choices: T[]): T {
  const choice = choices.find((choice) => choice.value === value);
  if (choice) return choice;
  const params = { option, value: value.slice(0, 40), choices: choices.map(({ value }) => value) };
  throw new UnreadableFile({ code: "bad-option", params });
}

/** Whatever was thrown, as the value that a reader gives. */
export function failureOf(error: unknown): { ok: false } & Unreadable {
  const { why } = error instanceof UnreadableFile ? error : new UnreadableFile("unreadable");
  return { ok: false, ...why };
}
