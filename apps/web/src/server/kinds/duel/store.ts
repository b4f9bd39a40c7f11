// A duel is a match of two seats, each with one game.
import type { Match, Prisma, Transaction } from "@jotto/database";
import { sideToMove, type Level, type PlayerGame, type Side } from "@jotto/engine";
import { Problem } from "@/shared/problem";
import { fromRow, type StoredGame } from "@/server/games/store";
import { personAt, announceMatchChange } from "@/server/matches/seats";
import { db, now } from "@/server/platform/runtime";

interface Computer {
  readonly strategy: Level;
  readonly seed: number;
}

const include = {
  seats: {
    orderBy: { position: "asc" },
    include: { games: true, rated: true, player: { select: { name: true, rating: true } } },
  },
} as const;

function withSides({ seats, ...match }: Prisma.MatchGetPayload<{ include: typeof include }>) {
  const [first, second] = seats.flatMap(({ games, player, rated, ...seat }) =>
    games.map((row) => ({
      ...seat,
      person: personAt({ ...seat, player }),
      rating: player?.rating ?? null,
      rated,
      computer: seat.computer as Computer | null,
      game: { ...fromRow(row), seat: { ...seat, match }, assignment: null } as StoredGame & {
        state: PlayerGame;
      },
    })),
  );
  if (!first || !second) return [];
  const state = { first: first.game.state, second: second.game.state };
  const toMove = match.status === "playing" ? sideToMove(state) : null;
  return [{ match, seats: { first, second }, state, toMove }];
}

export type StoredDuel = ReturnType<typeof withSides>[number];
export type DuelSeat = StoredDuel["seats"][Side];

type DuelQuery = Pick<Prisma.MatchFindManyArgs, "where" | "orderBy" | "take">;

/** Each with its seats and games, all from one snapshot. */
export async function findDuels(
  { where, ...page }: DuelQuery,
  tx: Transaction = db(),
): Promise<StoredDuel[]> {
  return (await tx.match.findMany({ ...page, where: { ...where, kind: "duel" }, include })).flatMap(
    withSides,
  );
}

export async function requireDuel(id: string, tx?: Transaction): Promise<StoredDuel> {
  const [duel] = await findDuels({ where: { id } }, tx);
  if (!duel) throw new Problem("no-such-duel");
  return duel;
}

export const sideOf = ({ seats }: StoredDuel, seatId: string | null): Side =>
  seats.first.id === seatId ? "first" : "second";

/** Its clocks stand still until this time, or until both players have seen the board. Null once they have. */
export const expectedBy = ({ seats }: StoredDuel): Date | null =>
  seats.first.expectedBy ?? seats.second.expectedBy;

/** The endings of a duel that never began, and so has no result. */
export const CALLED_OFF_ENDINGS: NonNullable<Match["ending"]>[] = ["declined", "withdrawn", "missed"];

export const isCalledOff = ({ ending }: Pick<Match, "ending">): boolean =>
  ending !== null && CALLED_OFF_ENDINGS.includes(ending);

/** Changes a locked duel, and tells its players. */
export async function changeDuel(
  tx: Transaction,
  { match }: StoredDuel,
  data: Prisma.MatchUncheckedUpdateInput,
) {
  await tx.match.update({
    where: { id: match.id },
    data: { ...data, revision: { increment: 1 }, movedAt: now() },
  });
  await announceMatchChange(tx, match);
}
