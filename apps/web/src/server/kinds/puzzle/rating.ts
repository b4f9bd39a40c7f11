// A player's rating at puzzles. Each puzzle is an opponent, whose own rating never moves.
import type { Transaction } from "@jotto/database";
import { cluesOf, ratePuzzle } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { requireOwnGame, type StoredGame } from "@/server/games/store";
import { db } from "@/server/platform/runtime";
import { afterResult, NEWCOMER } from "@/server/rankings/glicko";

/** The Glicko deviation of a puzzle's rating, which is only an estimate. */
const PUZZLE_DEVIATION = 100;

async function figuresOf(playerId: string | undefined, tx: Transaction = db()) {
  const figures = playerId ? await tx.puzzleRating.findUnique({ where: { playerId } }) : null;
  return figures ?? { ...NEWCOMER, puzzles: 0 };
}

export async function puzzleRatingOf(viewer: Viewer | null) {
  const { rating, puzzles } = await figuresOf(viewer?.id);
  return { rating: Math.round(rating), puzzles };
}

/** Runs in the transaction that ends the puzzle, with its player locked. Only a word found without help is a win. */
export async function recordPuzzle(
  tx: Transaction,
  { id: gameId, playerId, state }: StoredGame,
): Promise<void> {
  if (!playerId) return;
  // Read again, since another tab may just have asked for help.
  const { status, helped } = await tx.game.findUniqueOrThrow({ where: { id: gameId } });
  const before = await figuresOf(playerId, tx);
  const puzzle = { rating: ratePuzzle(cluesOf(state)), deviation: PUZZLE_DEVIATION };
  const after = {
    ...afterResult(before, puzzle, status === "solved" && !helped ? 1 : 0),
    puzzles: before.puzzles + 1,
  };
  await tx.puzzleRating.upsert({ where: { playerId }, create: { playerId, ...after }, update: after });
  await tx.puzzleResult.create({ data: { gameId, before: before.rating, after: after.rating } });
}

/** Null until the puzzle has ended, and for one that ended before there were ratings. */
export async function getPuzzleResult(viewer: Viewer | null, gameId: string) {
  const { helped, state } = await requireOwnGame(viewer, gameId);
  const result = await db().puzzleResult.findUnique({ where: { gameId } });
  if (!result) return null;
  const { before, after } = result;
  return { puzzle: ratePuzzle(cluesOf(state)), before: Math.round(before), after: Math.round(after), helped };
}

/** Of a guest's rating and the account's that they sign in to, the one that rests on more puzzles is kept. */
export async function handOverPuzzleRating(tx: Transaction, guestId: string, heirId: string): Promise<void> {
  if ((await figuresOf(guestId, tx)).puzzles <= (await figuresOf(heirId, tx)).puzzles) return;
  await tx.puzzleRating.deleteMany({ where: { playerId: heirId } });
  await tx.puzzleRating.update({ where: { playerId: guestId }, data: { playerId: heirId } });
}
