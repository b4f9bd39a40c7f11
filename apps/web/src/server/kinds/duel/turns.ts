// How a locked duel moves on: its clocks, its turns and its end.
import type { Ending, Match, Outcome, Transaction } from "@jotto/database";
import { outcomeFor, SIDES, sideToMove, type Side } from "@jotto/engine";
import { settingsIn } from "@/server/games/settings";
import { stopGames } from "@/server/games/store";
import { isOverdue, tellMatch } from "@/server/matches/seats";
import { clockTime, now } from "@/server/platform/runtime";
import { shifted } from "@/server/platform/time";
import { oneRow, withLocks } from "@/server/platform/transactions";
import { rateDuel } from "@/server/rankings/ratings";
import { changeDuel, findDuels, requireDuel, type StoredDuel } from "./store";

/** Keeps what is left of the clock that was running, and gives that. */
async function stopClock(tx: Transaction, { match, seats }: StoredDuel, running: Side | null) {
  const seat = running && seats[running];
  if (!seat || seat.clock === null || !match.deadline) return null;
  // Another server may have given back an outage that this one has yet to see the end of.
  const clock = Math.min(seat.clock, Math.max(0, match.deadline.getTime() - clockTime().getTime()));
  await tx.seat.update({ where: { id: seat.id }, data: { clock } });
  return clock;
}

/** Stops the games that are still open. A rated duel counts once both have guessed. */
async function finish(
  tx: Transaction,
  duel: StoredDuel,
  ending: Ending,
  outcomeOf: (side: Side) => Outcome | null,
) {
  const seats = SIDES.map((side) => ({ ...duel.seats[side], outcome: outcomeOf(side) }));
  await changeDuel(tx, duel, { status: "finished", ending, deadline: null });
  for (const { id, outcome } of seats) await tx.seat.update({ where: { id }, data: { outcome } });
  await stopGames(tx, { seat: { matchId: duel.match.id } });
  if (settingsIn(duel.match).rated && seats.every(({ game }) => game.guesses > 0)) await rateDuel(tx, seats);
}

/** Starts the next side's clock, or ends the duel, as its games now stand. `running` is the side whose turn it was. */
export async function passTurn(tx: Transaction, id: string, running: Side | null): Promise<void> {
  const duel = await requireDuel(id, tx);
  const left = await stopClock(tx, duel, running);
  const next = sideToMove(duel.state);
  if (!next) {
    const ending = SIDES.some((side) => duel.state[side].resigned) ? "resigned" : "played";
    return finish(tx, duel, ending, (side) => outcomeFor(duel.state, side));
  }
  const clock = next === running ? left : duel.seats[next].clock;
  await changeDuel(tx, duel, { status: "playing", deadline: clock === null ? null : shifted(now(), clock) });
}

/** Ends a duel early, with no move. */
export async function forfeit(tx: Transaction, duel: StoredDuel, loser: Side, ending: Ending): Promise<void> {
  await stopClock(tx, duel, duel.toMove);
  await finish(tx, duel, ending, (side) => (side === loser ? "lost" : "won"));
}

/** Deletes a duel that has not begun. If it was a rematch, another can then be asked for. */
export async function callOff(tx: Transaction, match: Match): Promise<void> {
  await tellMatch(tx, match);
  await tx.match.delete({ where: { id: match.id } });
}

/** Ends a duel whose clock has run out, and tells whether that was so. */
export async function settleClock(match: Match): Promise<boolean> {
  if (!isOverdue(match)) return false;
  await withLocks({ player: null, matches: oneRow(match.id) }, async (tx) => {
    const [duel] = await findDuels({ where: { id: match.id } }, tx);
    if (duel?.toMove && isOverdue(duel.match)) await forfeit(tx, duel, duel.toMove, "timeout");
  });
  return true;
}

/** As `findDuels`, once every clock among them that has run out has lost its duel. */
export async function findSettled(query: Parameters<typeof findDuels>[0]): Promise<StoredDuel[]> {
  const duels = await findDuels(query);
  let hasChanged = false;
  for (const { match } of duels) hasChanged = (await settleClock(match)) || hasChanged;
  return hasChanged ? findDuels(query) : duels;
}

/** For the clocks that nobody is watching. */
export async function settleClocks(): Promise<void> {
  await findSettled({ where: { deadline: { lte: clockTime() } }, take: 100 });
}
