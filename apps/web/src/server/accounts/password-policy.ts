import { nameKeyOf } from "@jotto/database/accounts";
import { dictionary } from "@zxcvbn-ts/language-common";
import { Problem } from "@/shared/problem";
import { hashPassword } from "@/server/platform/passwords";

const LENGTH = { least: 8, most: 128 };
const COMMON = new Set(dictionary["passwords-common"]);
const RUNS = ["01234567890", "09876543210", "abcdefghijklmnopqrstuvwxyz", "qwertyuiop"];

// The list leaves out what its own library finds by pattern: runs and repeats.
const isCommon = (lower: string) =>
  COMMON.has(lower) || /^(.{1,4})\1+$/u.test(lower) || RUNS.some((run) => run.includes(lower));

/** The hash of a new password, if the password is good enough. */
export function hashNewPassword(password: string, name: string): Promise<string> {
  const { length } = Array.from(password);
  if (length < LENGTH.least || length > LENGTH.most) {
    throw new Problem("password-length", LENGTH);
  }
  if (isCommon(password.toLowerCase())) {
    throw new Problem("password-common");
  }
  if (nameKeyOf(password) === nameKeyOf(name)) {
    throw new Problem("password-is-name");
  }
  return hashPassword(password);
}
