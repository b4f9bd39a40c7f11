import type { Viewer } from "@/server/accounts/sessions";
import { Problem, requireAccepted } from "@/shared/problem";
import { db, runtime } from "@/server/platform/runtime";
import { withComputerMove, type Move } from "@/shared/moves";
import { noteMisspelling } from "./misspellings";
import { lexiconFor, requireOwnGame, saveMove, type Mark } from "./store";
import { present } from "./view";
import { wordClueOf } from "./word-clue";

/** The one path of every move: load, ask the engine, write if nobody else has, show. */
export async function play(viewer: Viewer | null, gameId: string, move: Move) {
  for (;;) {
    const game = await requireOwnGame(viewer, gameId);
    const lexicon = await lexiconFor(game);
    const result = move(game.state, lexicon);
    if (!result.ok && (result.refusal.code === "not-a-word" || result.refusal.code === "wrong-length"))
      await noteMisspelling(game, result.refusal.word, lexicon);
    const next = requireAccepted(result);
    if (next === game.state) return present(game);
    if (game.offline) throw new Problem("played-offline");
    const answered = await withComputerMove(runtime().solver, next, lexicon);
    const saved = await saveMove(game, answered);
    if (saved) return present(saved);
    // Another request wrote first. Against its result, this move is a repeat or a conflict.
  }
}

export async function askForClue(viewer: Viewer | null, gameId: string) {
  const game = await requireOwnGame(viewer, gameId);
  if ((await wordClueOf(game))?.when !== "on-request") throw new Problem("no-clue");
  await db().game.updateMany({ where: { id: game.id, status: "playing" }, data: { helped: true } });
  return present(await requireOwnGame(viewer, gameId));
}

/** Null removes a mark. */
export type MarkChanges = Record<string, Mark | null>;

/** Marks merge in SQL, so two tabs keep each other's. */
export async function markLetters(viewer: Viewer | null, gameId: string, marks: MarkChanges): Promise<void> {
  const game = await requireOwnGame(viewer, gameId);
  const { alphabet } = await lexiconFor(game);
  const unknownLetter = Object.keys(marks).find((letter) => !alphabet.includes(letter));
  if (unknownLetter !== undefined) throw new Problem("not-a-letter", { letter: unknownLetter });
  await db().$executeRaw`
    UPDATE "Game" SET marks = jsonb_strip_nulls(marks || ${JSON.stringify(marks)}::text::jsonb) WHERE id = ${game.id}`;
}
