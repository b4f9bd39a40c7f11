import { Problem } from "@/server/platform/problem";
import { db } from "@/server/platform/runtime";
import { lexiconFor, type Mark, type StoredGame } from "./store";

/** Sets marks, or with null rubs them out. They merge in SQL, so two tabs keep each other's marks. */
export async function markLetters(game: StoredGame, marks: Record<string, Mark | null>): Promise<void> {
  const { alphabet } = await lexiconFor(game);
  const stranger = Object.keys(marks).find((letter) => !alphabet.includes(letter));
  if (stranger !== undefined) throw new Problem("BAD_REQUEST", `“${stranger}” is not a letter of this game.`);
  await db().$executeRaw`
    UPDATE "Game" SET marks = jsonb_strip_nulls(marks || ${JSON.stringify(marks)}::text::jsonb) WHERE id = ${game.id}`;
}
