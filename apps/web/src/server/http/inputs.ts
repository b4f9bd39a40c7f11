import { MAX_LENGTH, MIN_LENGTH } from "@jotto/engine";
import { LANGUAGE_CODES } from "@jotto/words/languages";
import { z } from "zod";
import { REACTION_CODES } from "@/shared/reactions";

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

export const reaction = z.enum(REACTION_CODES);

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
