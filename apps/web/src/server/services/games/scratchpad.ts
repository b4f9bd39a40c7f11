import type { Lexicon } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { db } from "@/server/platform/runtime";
import { lexiconFor, type Mark, type StoredGame } from "./store";

/** Null rubs a mark out. */
export type MarkChanges = Record<string, Mark | null>;

export function requireOwnLetters(marks: MarkChanges, { alphabet }: Lexicon): void {
  const stranger = Object.keys(marks).find((letter) => !alphabet.includes(letter));
  if (stranger !== undefined) throw new Problem("BAD_REQUEST", `“${stranger}” is not a letter of this game.`);
}

/** Marks merge in SQL, so two tabs keep each other's. */
export async function markLetters(game: StoredGame, marks: MarkChanges): Promise<void> {
  requireOwnLetters(marks, await lexiconFor(game));
  await db().$executeRaw`
    UPDATE "Game" SET marks = jsonb_strip_nulls(marks || ${JSON.stringify(marks)}::text::jsonb) WHERE id = ${game.id}`;
}
