import { createHmac, randomBytes } from "node:crypto";
import { runtime } from "./runtime";

/** 128 random bits, safe in an address. Too many to guess, so an id can serve as a private link. */
export const newId = (): string => randomBytes(16).toString("base64url");

/** An id like those, but the same for the same parts. It lets a request that comes twice make one thing. */
export const idFor = (...parts: string[]): string =>
  createHmac("sha256", runtime().authSecret).update(JSON.stringify(parts)).digest("base64url").slice(0, 22);
