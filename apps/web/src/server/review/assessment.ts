// A finished game's skill, luck and par. They are worked out when first needed, and then stored.
import type { Assessment as AssessmentRow } from "@jotto/database";
import { cluesOf, turnsOf, type Slip } from "@jotto/engine";
import { suspectsFor } from "@/server/games/assists";
import { maySeeSecret, placeOf } from "@/server/games/kind";
import { parOf } from "@/server/games/par";
import type { StoredGame } from "@/server/games/store";
import { secretShownTo } from "@/server/games/view";
import { db, runtime } from "@/server/platform/runtime";
import { isLostRow } from "@/server/platform/transactions";

/** `cost` is in halvings of the words left. */
export type StoredSlip = Slip & { readonly turn: number; readonly cost: number };

export type Assessment = Omit<AssessmentRow, "slips"> & { slips: StoredSlip[] };

/** The one place where an assessment's JSON gets its type. */
export const assessmentFrom = (row: AssessmentRow) => row as unknown as Assessment;

/** A puzzle has a rating in its place. A game whose word is still withheld must wait, as its review does. */
export const canAssess = (game: StoredGame): boolean =>
  game.mode === "player-guesses" &&
  game.guesses > 0 &&
  cluesOf(game.state).length === 0 &&
  maySeeSecret(game.playerId, placeOf(game));

async function assess(game: StoredGame): Promise<Assessment | null> {
  const position = { rules: game.state.rules, turns: turnsOf(game.state) };
  const { skill, luck, turns } = await runtime().solver.review(await suspectsFor(game), position);
  if (skill === null || luck === null) return null;
  const slips = turns.flatMap(({ slip, cost }, turn) => (slip ? { ...slip, turn, cost } : []));
  const par = await parOf(game, secretShownTo(game.playerId, game));
  const data = { gameId: game.id, skill, luck, par, slips };
  // Two tabs may both have worked it out, or the game may just have been deleted.
  await db()
    .assessment.createMany({ data, skipDuplicates: true })
    .catch((error: unknown) => {
      if (!isLostRow(error)) throw error;
    });
  return data;
}

export async function assessmentOf(game: StoredGame): Promise<Assessment | null> {
  if (!canAssess(game)) return null;
  const stored = await db().assessment.findUnique({ where: { gameId: game.id } });
  return stored ? assessmentFrom(stored) : assess(game);
}
