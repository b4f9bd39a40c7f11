import { duelGuess, otherSeat, resignDuel, seatToMove, turnsOf } from "@jotto/engine";
import type { Duel, GuessMove, Lexicon, Seat } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { db, now, runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { requireAccepted } from "../games/refusals";
import { requireOwnLetters, type MarkChanges } from "../games/scratchpad";
import { lexiconFor, requireSeat, saveDuel, type StoredDuel } from "./store";
import { claimableFrom, getDuel } from "./view";

type Move = (table: { state: Duel; seat: Seat; lexicon: Lexicon; duel: StoredDuel }) => Duel;

/** The computer sits as the guest. Its strategy is given its own turns, and never the host's word. */
async function withComputerMove(
  { setup: { computer, rules } }: StoredDuel,
  state: Duel,
  lexicon: Lexicon,
): Promise<Duel> {
  if (!computer || seatToMove(state) !== "guest") return state;
  const turns = turnsOf(state.guest);
  const word = await runtime().solver.guess(lexicon, { ...computer, rules, turns });
  return requireAccepted(duelGuess(state, "guest", { turn: turns.length, word: word ?? "" }, lexicon));
}

async function play(viewer: Viewer | null, duelId: string, move: Move) {
  for (;;) {
    const { duel, seat } = await requireSeat(viewer, duelId);
    if (!duel.state)
      throw new Problem("BAD_REQUEST", "The duel begins when both players have picked a word.");
    const lexicon = await lexiconFor(duel);
    const next = move({ state: duel.state, seat, lexicon, duel });
    if (next === duel.state || (await saveDuel(duel, await withComputerMove(duel, next, lexicon))))
      return getDuel(viewer, duelId);
  }
}

export const guessInDuel = (viewer: Viewer | null, duelId: string, move: GuessMove) =>
  play(viewer, duelId, ({ state, seat, lexicon }) => requireAccepted(duelGuess(state, seat, move, lexicon)));

export const giveUpDuel = (viewer: Viewer | null, duelId: string) =>
  play(viewer, duelId, ({ state, seat }) => resignDuel(state, seat));

export const claimWin = (viewer: Viewer | null, duelId: string) =>
  play(viewer, duelId, ({ state, seat, duel }) => {
    const toMove = seatToMove(state);
    if (toMove === seat || (toMove && now() < claimableFrom(duel))) {
      throw new Problem(
        "BAD_REQUEST",
        "You can claim the win once your opponent has not moved for 72 hours.",
      );
    }
    return resignDuel(state, otherSeat(seat));
  });

export async function markInDuel(viewer: Viewer | null, duelId: string, marks: MarkChanges): Promise<void> {
  const { duel, seat } = await requireSeat(viewer, duelId);
  requireOwnLetters(marks, await lexiconFor(duel));
  await db().$executeRaw`
    UPDATE "Duel" SET marks = jsonb_strip_nulls(marks || jsonb_build_object(
      ${seat}::text, coalesce(marks -> ${seat}::text, '{}') || ${JSON.stringify(marks)}::text::jsonb
    )) WHERE id = ${duelId}`;
}

/** Says only that something has changed. The browser then asks for its own view. */
export async function watchDuel(viewer: Viewer | null, duelId: string, signal?: AbortSignal) {
  await requireSeat(viewer, duelId);
  return runtime().events.changesOf(duelId, signal);
}
