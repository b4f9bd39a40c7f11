import { duelGuess, outcomeFor, seatToMove, turnsOf, type GuessMove } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { clockTime, runtime } from "@/server/platform/runtime";
import { withLocks } from "@/server/platform/transactions";
import type { Viewer } from "../../accounts/sessions";
import { markLetters, type MarkChanges } from "../../games/moves";
import { lexiconFor } from "../../games/store";
import { requireAccepted } from "../../games/words";
import { forfeit, saveStep } from "../../matches/turns";
import { withDuelLocked } from "./seating";
import { claimableFrom, getDuel, requireSeat, type OpenedDuel } from "./view";

function requireBegun({ match }: OpenedDuel): void {
  if (match.status === "waiting")
    throw new Problem("BAD_REQUEST", "The duel begins when both players have picked a word.");
}

/** The duel after this guess, and the computer's answer. Its strategy is given its own turns, and never the word. */
async function afterGuess({ state, side, own, rival: { computer } }: OpenedDuel, move: GuessMove) {
  const lexicon = await lexiconFor(own.game);
  const next = requireAccepted(duelGuess(state, side, move, lexicon));
  if (!computer || seatToMove(next) !== "guest") return next;
  const turns = turnsOf(next.guest);
  const word = await runtime().solver.guess(lexicon, { ...computer, rules: next.guest.rules, turns });
  return requireAccepted(duelGuess(next, "guest", { turn: turns.length, word: word ?? "" }, lexicon));
}

export async function guessInDuel(viewer: Viewer | null, duelId: string, move: GuessMove) {
  for (let saved = false; !saved;) {
    const duel = await requireSeat(viewer, duelId);
    requireBegun(duel);
    const next = await afterGuess(duel, move);
    if (next === duel.state) break;
    const outcomes = [outcomeFor(next, "host"), outcomeFor(next, "guest")];
    const end = seatToMove(next) ? undefined : ({ ending: "played", outcomes } as const);
    const step = { states: [next.host, next.guest], end };
    saved = await withLocks({ player: duel.player.id }, (tx) => saveStep(tx, duel.match, step));
  }
  return getDuel(viewer, duelId);
}

export const giveUpDuel = (viewer: Viewer | null, id: string) =>
  withDuelLocked(viewer, id, async (tx, duel) => {
    requireBegun(duel);
    if (duel.toMove) await forfeit(tx, duel.match, duel.own, "resigned");
    return { id };
  });

export const claimWin = (viewer: Viewer | null, id: string) =>
  withDuelLocked(viewer, id, async (tx, duel) => {
    requireBegun(duel);
    if (!duel.toMove) return { id };
    if (duel.toMove === duel.side || clockTime() < claimableFrom(duel.match))
      throw new Problem(
        "BAD_REQUEST",
        "You can claim the win once your opponent has not moved for 72 hours.",
      );
    await forfeit(tx, duel.match, duel.rival, "claimed");
    return { id };
  });

export const markInDuel = async (viewer: Viewer | null, duelId: string, marks: MarkChanges) =>
  markLetters((await requireSeat(viewer, duelId)).own.game, marks);

/** Says only that something has changed. The program then asks for its own view. */
export async function watchDuel(viewer: Viewer | null, duelId: string, signal?: AbortSignal) {
  await requireSeat(viewer, duelId);
  return runtime().events.changesOf(duelId, signal);
}
