// Matches whose seats take turns. Each seat has one game, and they all end together.
import type { Ending, Match, Outcome, Prisma, Transaction } from "@jotto/database";
import { resign, stop, type PlayerGame, type Level } from "@jotto/engine";
import { announceChange } from "@/server/platform/events";
import { clockTime, db, now } from "@/server/platform/runtime";
import { shifted } from "@/server/platform/time";
import { withLocks } from "@/server/platform/transactions";
import { rateDuel } from "../boards/ratings";
import { kindsThat } from "../games/kind-table";
import { isOverdue } from "../games/rounds";
import { fromRow, saveGame, type StoredGame } from "../games/store";
import { settingsOf } from "../games/match-settings";

export interface Computer {
  readonly strategy: Level;
  readonly seed: number;
}

const include = {
  seats: {
    where: { position: { not: null } },
    orderBy: { position: "asc" },
    include: { games: true, rated: true, player: { select: { name: true, rating: true } } },
  },
} as const;

function withGames({ seats, ...match }: Prisma.MatchGetPayload<{ include: typeof include }>) {
  const seated = seats.flatMap(({ games, player, rated, ...seat }) =>
    games.map((row) => ({
      ...seat,
      name: player?.name ?? seat.name,
      isAccount: Boolean(player?.name),
      rating: player?.rating ?? null,
      rated,
      computer: seat.computer as Computer | null,
      game: { ...fromRow(row), seat: { ...seat, match } } as StoredGame & { state: PlayerGame },
    })),
  );
  return { ...match, seats: seated };
}

export type SeatedMatch = ReturnType<typeof withGames>;
export type TakenSeat = SeatedMatch["seats"][number];

/** Each with its seats in order, all from one snapshot. */
export async function findMatches(
  query: Pick<Prisma.MatchFindManyArgs, "where" | "orderBy" | "take">,
  tx: Transaction = db(),
): Promise<SeatedMatch[]> {
  return (await tx.match.findMany({ ...query, include })).map(withGames);
}

const announce = (tx: Transaction, { id, seats }: SeatedMatch, ...others: (string | undefined)[]) =>
  announceChange(tx, [id, ...seats.map(({ playerId }) => playerId), ...others]);

/** Changes a match and tells its players. False when another request has changed it since it was read. */
export async function changeMatch(
  tx: Transaction,
  match: SeatedMatch,
  data: Partial<Pick<Match, "status" | "ending" | "rematchId" | "deadline">>,
): Promise<boolean> {
  const { count } = await tx.match.updateMany({
    where: { id: match.id, revision: match.revision },
    data: { ...data, revision: match.revision + 1, movedAt: now() },
  });
  if (count > 0) await announce(tx, match);
  return count > 0;
}

interface Step {
  /** Each seat's game afterwards, in order. */
  readonly states: PlayerGame[];
  readonly end?: { readonly ending: Ending; readonly outcomes: (Outcome | null)[] };
}

/** Seats go round in order, so it is the turn of the first among those with the fewest guesses. */
function turnIn(states: readonly PlayerGame[]): number {
  const counts = states.map(({ guesses }) => guesses.length);
  return counts.indexOf(Math.min(...counts));
}

const statesOf = ({ seats }: SeatedMatch) => seats.map(({ game }) => game.state);

/** The milliseconds on each seat's clock at this moment. */
function clocksOf(match: SeatedMatch): (number | null)[] {
  const running = match.deadline && Math.max(0, match.deadline.getTime() - clockTime().getTime());
  // Another server may have given back an outage that this one has yet to see the end of.
  return match.seats.map(({ clock }, position) =>
    position === turnIn(statesOf(match)) && running !== null ? Math.min(running, clock ?? running) : clock,
  );
}

/** Writes one step of play, or gives false as `changeMatch` does. An end stops the games that are still open. */
export async function saveStep(tx: Transaction, match: SeatedMatch, { states, end }: Step): Promise<boolean> {
  const clocks = clocksOf(match);
  const left = end ? null : (clocks[turnIn(states)] ?? null);
  const deadline = left === null ? null : shifted(now(), left);
  if (
    !(await changeMatch(tx, match, { status: end ? "finished" : "playing", ending: end?.ending, deadline }))
  )
    return false;
  for (const [position, { id, game, clock }] of match.seats.entries()) {
    const played = states[position] ?? game.state;
    const state = end ? stop(played) : played;
    if (state !== game.state) await saveGame(game, state, tx);
    const data = { clock: clocks[position], outcome: end?.outcomes[position] };
    if (end || data.clock !== clock) await tx.seat.update({ where: { id }, data });
  }
  if (end && settingsOf(match).rated && states.every(({ guesses }) => guesses.length > 0))
    await rateDuel(tx, match.seats, end.outcomes);
  return true;
}

/** Ends a match early, with one seat the loser. Unless it is locked, another request may get in first. */
export async function forfeit(tx: Transaction, match: SeatedMatch, loser: TakenSeat, ending: Ending) {
  const gaveUp = (seat: TakenSeat) => seat === loser && ending === "resigned";
  await saveStep(tx, match, {
    states: match.seats.map((seat) => (gaveUp(seat) ? resign(seat.game.state) : seat.game.state)),
    end: { ending, outcomes: match.seats.map((seat) => (seat === loser ? "lost" : "won")) },
  });
}

/** As `findMatches`, once every clock among them that has run out has lost its match. */
export async function findSettled(
  query: Parameters<typeof findMatches>[0],
  tx?: Transaction,
): Promise<SeatedMatch[]> {
  const matches = await findMatches(query, tx);
  const overdue = matches.filter(isOverdue);
  for (const match of overdue) {
    const flag = (tx: Transaction) => forfeit(tx, match, match.seats[turnIn(statesOf(match))]!, "timeout");
    await (tx ? flag(tx) : withLocks({ player: null }, flag));
  }
  return overdue.length > 0 ? findSettled(query, tx) : matches;
}

/** For the clocks that nobody is watching. */
export async function settleClocks(): Promise<void> {
  await findSettled({
    where: { kind: { in: kindsThat("takesTurns") }, deadline: { lte: clockTime() } },
    take: 100,
  });
}

/** Deletes a locked match that has not begun. If it was a rematch, another can then be asked for. */
export async function callOff(tx: Transaction, match: SeatedMatch): Promise<void> {
  const earlier = await tx.match.findUnique({ where: { rematchId: match.id } });
  await tx.match.delete({ where: { id: match.id } });
  await announce(tx, match, earlier?.id);
}
