import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { runtime } from "./runtime";

/** One of OWASP's equal-strength scrypt settings. It takes 32 MiB, so a class can sign up at once. */
export const PASSWORD_COST = { N: 2 ** 15, r: 8, p: 3 };

function derive(password: string, salt: string, cost: typeof PASSWORD_COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    scrypt(password.normalize("NFKC"), salt, 32, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** The hash names its own cost, so that the cost can rise without locking anyone out. */
export async function hashPassword(password: string, cost = runtime().passwordCost): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, cost);
  return ["scrypt", cost.N, cost.r, cost.p, salt, key.toString("base64url")].join("$");
}

/** With no hash it works just as long, and fails. */
export async function verifyPassword(password: string, hash: string | null): Promise<boolean> {
  if (hash === null) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
