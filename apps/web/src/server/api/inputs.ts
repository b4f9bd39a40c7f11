import { MAX_LENGTH, MIN_LENGTH } from "@jotto/engine";
import { LANGUAGE_CODES } from "@jotto/words/languages";
import { z } from "zod";
import { MARKS } from "@/server/services/games/store";

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
export const text = (most: number) =>
  z
    .string()
    .max(most, `must have at most ${most} characters`)
    .regex(/^[^\0\p{Surrogate}]*$/u, "holds a character that is not text");

export const id = text(64);
/** A letter can be several characters. */
export const word = text(120);
export const code = text(64);
export const name = text(200);
export const seconds = z.int().min(30).max(3600);
export const turn = z.int().min(0);
export const marks = z.record(text(16), z.enum(MARKS).nullable());

function isTimeZone(timeZone: string): boolean {
  try {
    // An offset, such as +23:00, would reach a date that has begun nowhere.
    return /^[a-z]/i.test(new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

export const timeZone = text(64)
  .refine(isTimeZone, "must be a time zone, such as Europe/Paris")
  .default("UTC");

export const language = z.enum(LANGUAGE_CODES).optional();

export const Variant = z.object({
  language,
  length: z.int().min(MIN_LENGTH).max(MAX_LENGTH).optional(),
  repeats: z.boolean().optional(),
  feedback: z.enum(["jots", "placed"]).optional(),
});

/** Of a list or a class. */
export const title = text(60)
  .trim()
  .min(1, "must not be empty")
  .regex(/^\P{Cc}*$/u, "must be one line");

export const queryOf = ({ url }: Request) => Object.fromEntries(new URL(url).searchParams);
