// The smart computer's own game against a finished game's word.
import { isProblem } from "@/shared/problem";
import { runtime } from "@/server/platform/runtime";
import { parSeedOf } from "@/shared/solver";
import { suspectsFor } from "./assists";
import type { StoredGame } from "./store";

/** The same game always gets the same comparison, and so do all the games at one match's word. `secret` is as it is shown. */
export async function comparisonWith(game: StoredGame, secret: string | null) {
  if (secret === null) return null;
  const lexicon = await suspectsFor(game);
  if (!lexicon.accepted.has(secret)) return null;
  const id = game.seat?.match.secret ? game.seat.matchId : game.id;
  return runtime().solver.compare(lexicon, { rules: game.state.rules, secret, seed: parSeedOf(id) });
}

/** How many guesses the computer needs, or null if it does not find the word. */
export async function parOf(game: StoredGame, secret: string | null): Promise<number | null> {
  const turns = await comparisonWith(game, secret);
  return turns?.at(-1)?.correct ? turns.length : null;
}

/** For `catch`: a page must open even when the solver has no room, so it then goes without the figure. */
export function nullIfBusy(error: unknown): null {
  if (isProblem(error) && error.reason === "busy") return null;
  throw error;
}
