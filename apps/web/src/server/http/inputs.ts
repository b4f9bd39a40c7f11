// Each fault that is named here is a case in the message for `bad-input`.
import { MAX_LENGTH, MIN_LENGTH } from "@jotto/engine";
import { LANGUAGE_CODES } from "@jotto/words/languages";
import { z } from "zod";
import { REACTION_CODES } from "@/shared/reactions";

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
export const text = (most: number) =>
  z
    .string()
    .max(most, "tooLong")
    .regex(/^[^\0\p{Surrogate}]*$/u, "notText");

export const id = text(64);
/** A letter can be several characters. */
export const word = text(120);
export const code = text(64);
export const name = text(200);
export const password = text(1000);
export const seconds = z.int().min(30).max(3600);
export const turn = z.int().min(0);

export const reaction = z.enum(REACTION_CODES);

export const language = z.enum(LANGUAGE_CODES).optional();

export const OneGame = z.object({ gameId: id });
/** `shareId` is the key in the link to a class, a list or a review. */
export const OneLink = z.object({ shareId: id });

export const Variant = z.object({
  language,
  length: z.int().min(MIN_LENGTH).max(MAX_LENGTH).optional(),
  repeats: z.boolean().optional(),
  feedback: z.enum(["jots", "placed"]).optional(),
});

/** Of a list or a class. */
export const title = text(60)
  .trim()
  .min(1, "empty")
  .regex(/^\P{Cc}*$/u, "manyLines");

export const queryOf = ({ url }: Request) => Object.fromEntries(new URL(url).searchParams);
