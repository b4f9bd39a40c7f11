import { randomBytes } from "node:crypto";

/** 128 random bits, safe in an address. Too many to guess, so an id can serve as a private link. */
export const newId = (): string => randomBytes(16).toString("base64url");
