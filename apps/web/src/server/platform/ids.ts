import { randomBytes, randomInt } from "node:crypto";

/** 128 random bits, safe in a URL. Too many to guess, so an id can serve as a private link. */
export const newId = (): string => randomBytes(16).toString("base64url");

/** A seed for the engine, which takes its randomness as an argument. */
export const newSeed = (): number => randomInt(2 ** 32);
