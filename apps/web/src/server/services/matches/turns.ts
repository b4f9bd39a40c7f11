// Matches whose seats take turns. Each seat has one game, and they all end together.
import type { Ending, Match, Outcome, Prisma, Transaction } from "@jotto/database";
import { resign, stop, type PlayerGame, type Strategy } from "@jotto/engine";
import { announceChange } from "@/server/platform/events";
import { db, now } from "@/server/platform/runtime";
import { fromRow, saveGame, type StoredGame } from "../games/store";

export interface Computer {
  readonly strategy: Strategy;
  readonly seed: number;
}

const include = {
  seats: {
    where: { position: { not: null } },
    orderBy: { position: "asc" },
    include: { games: true, player: { select: { name: true } } },
  },
} as const;

function withGames({ seats, ...match }: Prisma.MatchGetPayload<{ include: typeof include }>) {
  const seated = seats.flatMap(({ games, player, ...seat }) =>
    games.map((row) => ({
      ...seat,
      name: seat.name ?? player?.name ?? null,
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
  data: Partial<Pick<Match, "status" | "ending" | "rematchId">>,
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

/** Writes one step of play, or gives false as `changeMatch` does. An end stops the games that are still open. */
export async function saveStep(tx: Transaction, match: SeatedMatch, { states, end }: Step): Promise<boolean> {
  if (!(await changeMatch(tx, match, { status: end ? "finished" : "playing", ending: end?.ending })))
    return false;
  for (const [position, { id, game }] of match.seats.entries()) {
    const played = states[position] ?? game.state;
    const state = end ? stop(played) : played;
    if (state !== game.state) await saveGame(game, state, tx);
    if (end) await tx.seat.update({ where: { id }, data: { outcome: end.outcomes[position] } });
  }
  return true;
}

/** Ends a locked match early, with one seat the loser. */
export async function forfeit(tx: Transaction, match: SeatedMatch, loser: TakenSeat, ending: Ending) {
  const gaveUp = (seat: TakenSeat) => seat === loser && ending === "resigned";
  await saveStep(tx, match, {
    states: match.seats.map((seat) => (gaveUp(seat) ? resign(seat.game.state) : seat.game.state)),
    end: { ending, outcomes: match.seats.map((seat) => (seat === loser ? "lost" : "won")) },
  });
}

/** Deletes a locked match that has not begun. If it was a rematch, another can then be asked for. */
export async function callOff(tx: Transaction, match: SeatedMatch): Promise<void> {
  const earlier = await tx.match.findUnique({ where: { rematchId: match.id } });
  await tx.match.delete({ where: { id: match.id } });
  await announce(tx, match, earlier?.id);
}
