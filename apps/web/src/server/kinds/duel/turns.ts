// How a locked duel moves on: its clocks, its turns and its end.
import type { Ending, Match, Outcome, Seat, Transaction } from "@jotto/database";
import { otherSide, outcomeFor, SIDES, sideToMove, type Side } from "@jotto/engine";
import { settingsIn } from "@/server/games/settings";
import { stopGames } from "@/server/games/store";
import { isOverdue, announceMatchChange } from "@/server/matches/seats";
import { clockTime, db, now } from "@/server/platform/runtime";
import { DAY, MINUTE, shifted } from "@/server/platform/time";
import { matchesWhere, withLocks } from "@/server/platform/transactions";
import { rateDuel } from "@/server/rankings/ratings";
import { notify } from "./notices";
import { CALLED_OFF_ENDINGS, changeDuel, expectedBy, findDuels, requireDuel, type StoredDuel } from "./store";

const TIME_TO_ARRIVE = 2 * MINUTE;
const CALLED_OFF_KEPT_FOR = 14 * DAY;

/** Stores and returns the time left on the clock that was running. */
async function stopClock(tx: Transaction, { match, seats }: StoredDuel, running: Side | null) {
  const seat = running && seats[running];
  if (!seat || seat.clock === null || !match.deadline) return null;
  // Never more than it began with: another server may already have extended the deadline after an outage.
  const clock = Math.min(seat.clock, Math.max(0, match.deadline.getTime() - clockTime().getTime()));
  await tx.seat.update({ where: { id: seat.id }, data: { clock } });
  return clock;
}

interface End {
  readonly ending: Ending;
  readonly outcomeOf: (side: Side) => Outcome | null;
  /** The side whose act ended it, and who needs no telling. */
  readonly by: Side | null;
}

/** Stops the games that are still open. A rated duel counts once both have guessed. */
async function finish(tx: Transaction, duel: StoredDuel, { ending, outcomeOf, by }: End) {
  const seats = SIDES.map((side) => ({ ...duel.seats[side], outcome: outcomeOf(side) }));
  await changeDuel(tx, duel, { status: "finished", ending, deadline: null });
  for (const { id, outcome } of seats)
    await tx.seat.update({ where: { id }, data: { outcome, expectedBy: null } });
  await stopGames(tx, { seat: { matchId: duel.match.id } });
  function newsFor(side: Side) {
    if (side === by || ending === "withdrawn") return null;
    return outcomeOf(side) ?? (ending === "declined" ? "declined" : "missed");
  }
  await notify(tx, duel, { first: newsFor("first"), second: newsFor("second") });
  if (settingsIn(duel.match).rated && seats.every(({ game }) => game.guesses > 0)) await rateDuel(tx, seats);
}

const deadlineAfter = (clock: number | null) => (clock === null ? null : shifted(now(), clock));

/** Starts the next side's clock, or ends the duel, as its games now stand. `running` is the side whose turn it was. */
export async function passTurn(tx: Transaction, id: string, running: Side | null): Promise<void> {
  const duel = await requireDuel(id, tx);
  const timeLeft = await stopClock(tx, duel, running);
  const next = sideToMove(duel.state);
  if (!next) {
    const quitter = SIDES.find((side) => duel.state[side].resigned);
    const outcomeOf = (side: Side) => outcomeFor(duel.state, side);
    return finish(tx, duel, { ending: quitter ? "resigned" : "played", outcomeOf, by: quitter ?? running });
  }
  const clock = timeLeft !== null && next === running ? timeLeft : duel.seats[next].clock;
  await changeDuel(tx, duel, { status: "playing", deadline: expectedBy(duel) ? null : deadlineAfter(clock) });
  await notify(tx, duel, { [next]: running ? "turn" : "joined" });
}

/** Holds a new duel's clocks until its players have the board in view. */
export async function expectPlayers(tx: Transaction, matchId: string): Promise<void> {
  const data = { expectedBy: shifted(now(), TIME_TO_ARRIVE) };
  await tx.seat.updateMany({ where: { matchId, clock: { not: null } }, data });
}

export async function markArrived(tx: Transaction, seatId: string): Promise<void> {
  await tx.seat.update({ where: { id: seatId }, data: { expectedBy: null } });
}

/** The last player to arrive starts the clock. */
export async function arrive(tx: Transaction, seat: Seat): Promise<void> {
  await markArrived(tx, seat.id);
  const duel = await requireDuel(seat.matchId, tx);
  const clock = duel.toMove && !expectedBy(duel) ? duel.seats[duel.toMove].clock : null;
  await changeDuel(tx, duel, { deadline: deadlineAfter(clock) });
}

/** Ends a duel early, with no move. */
export async function forfeit(tx: Transaction, duel: StoredDuel, loser: Side, ending: Ending): Promise<void> {
  await stopClock(tx, duel, duel.toMove);
  const actor = ending === "left" ? loser : otherSide(loser);
  const by = ending === "timeout" ? null : actor;
  await finish(tx, duel, { ending, outcomeOf: (side) => (side === loser ? "lost" : "won"), by });
}

/** Deletes a duel that has not begun. If it was a rematch, another can then be asked for. */
export async function withdraw(tx: Transaction, match: Match): Promise<void> {
  await announceMatchChange(tx, match);
  await tx.match.delete({ where: { id: match.id } });
}

/** Ends a duel that has not begun, with no result. Unless it was for nobody in particular, it stays for a while to say what happened. */
export async function callOff(tx: Transaction, duel: StoredDuel, by: Side | null): Promise<void> {
  const { id, status } = duel.match;
  const isWithdrawn = status === "waiting" && by === "first";
  if (isWithdrawn && duel.seats.second.holder === "nobody") return withdraw(tx, duel.match);
  await tx.match.updateMany({ where: { rematchId: id }, data: { rematchId: null } });
  const ending = isWithdrawn ? "withdrawn" : status === "waiting" ? "declined" : "missed";
  await finish(tx, duel, { ending, outcomeOf: () => null, by });
}

/** Whether it can still be called off with no result. */
export const hasNotBegun = (duel: StoredDuel): boolean =>
  duel.match.status === "waiting" || expectedBy(duel) !== null;

function isMissed(duel: StoredDuel): boolean {
  const time = expectedBy(duel);
  return time !== null && time <= clockTime();
}

const settle = (id: string) =>
  withLocks({ player: null, matches: matchesWhere({ OR: [{ id }, { rematchId: id }] }) }, async (tx) => {
    const [duel] = await findDuels({ where: { id } }, tx);
    if (duel && isMissed(duel)) await callOff(tx, duel, null);
    else if (duel?.toMove && isOverdue(duel.match)) await forfeit(tx, duel, duel.toMove, "timeout");
  });

/** Ends a duel whose clock has run out, and tells whether that was so. */
export async function settleClock(match: Match): Promise<boolean> {
  if (!isOverdue(match)) return false;
  await settle(match.id);
  return true;
}

/** Like `findDuels`, but first ends any duel whose deadline has passed. */
export async function findSettled(query: Parameters<typeof findDuels>[0]): Promise<StoredDuel[]> {
  const duels = await findDuels(query);
  const ended = duels.filter((duel) => isOverdue(duel.match) || isMissed(duel));
  for (const { match } of ended) await settle(match.id);
  return ended.length > 0 ? findDuels(query) : duels;
}

/** For the duels that nobody is watching. */
export async function settleClocks(): Promise<void> {
  const due = { lte: clockTime() };
  await findSettled({ where: { deadline: due }, take: 100 });
  await findSettled({ where: { seats: { some: { expectedBy: due } } }, take: 100 });
}

export async function clearCalledOff(): Promise<void> {
  const movedAt = { lt: shifted(now(), -CALLED_OFF_KEPT_FOR) };
  await db().match.deleteMany({
    where: { kind: "duel", ending: { in: CALLED_OFF_ENDINGS }, movedAt },
  });
}
