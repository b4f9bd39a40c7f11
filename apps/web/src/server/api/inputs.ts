import { MAX_LENGTH, MIN_LENGTH } from "@jotto/engine";
import { z } from "zod";
import { MARKS } from "@/server/services/games/store";

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
export const text = (most: number) =>
  z
    .string()
    .max(most, `must have at most ${most} characters`)
    .regex(/^[^\0\p{Surrogate}]*$/u, "holds a character that is not text");

export const id = text(64);
export const word = text(64);
export const turn = z.int().min(0);
export const marks = z.record(text(2), z.enum(MARKS).nullable());

export const Variant = z.object({
  length: z.int().min(MIN_LENGTH).max(MAX_LENGTH).optional(),
  repeats: z.boolean().optional(),
  feedback: z.enum(["jots", "placed"]).optional(),
});

export const ClassTable = z.union(
  [z.object({ listId: id }), z.object({ classId: id })],
  "must have a listId or a classId",
);

export const listName = text(60)
  .trim()
  .min(1, "must not be empty")
  .regex(/^\P{Cc}*$/u, "must be one line");

export const queryOf = ({ url }: Request) => Object.fromEntries(new URL(url).searchParams);
