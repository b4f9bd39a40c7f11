// Players' ratings at duels.
import type { Rating, Seat, Transaction } from "@jotto/database";
import { IN_THE_RANKINGS } from "@jotto/database/operator";
import type { Viewer } from "@/server/accounts/sessions";
import { db, now } from "@/server/platform/runtime";
import { DAY, shifted } from "@/server/platform/time";
import { afterResult, NEWCOMER } from "./glicko";

const UNRATED = { ...NEWCOMER, duels: 0, provisional: true };
const SETTLED_AFTER = 10;
const MOST_PER_PAIR_A_DAY = 5;
const SCORES = { won: 1, drawn: 0.5, lost: 0 };
const MOST_IN_HISTORY = 200;
/** Names the lock that ratings are written under. */
const RATINGS_LOCK = 1955;

export function describeRating(figures: Omit<Rating, "playerId"> | null) {
  const { rating, provisional, duels } = figures ?? UNRATED;
  return {
    rating: Math.round(rating),
    provisional,
    games: duels,
    gamesLeft: Math.max(0, SETTLED_AFTER - duels),
  };
}

/** Whether these two have had all the rated duels that one pair may have in 24 hours. */
export async function hasReachedPairLimit(
  playerId: string,
  rivalId: string,
  tx: Transaction = db(),
): Promise<boolean> {
  const seat = { match: { seats: { some: { playerId: rivalId } } } };
  const where = { playerId, at: { gt: shifted(now(), -DAY) }, seat };
  return (await tx.ratingChange.count({ where })) >= MOST_PER_PAIR_A_DAY;
}

/** Runs in the transaction that ends the duel. */
export async function rateDuel(
  tx: Transaction,
  seats: readonly Pick<Seat, "id" | "playerId" | "outcome">[],
): Promise<void> {
  // One lock for all, since a player who leaves ends many duels at once, in no order that others could keep.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${RATINGS_LOCK}::int, 0)`;
  const sides = [];
  for (const { id: seatId, playerId, outcome } of seats) {
    if (!playerId) return;
    const figures = (await tx.rating.findUnique({ where: { playerId } })) ?? UNRATED;
    sides.push({ ...figures, seatId, playerId, score: SCORES[outcome ?? "drawn"] });
  }
  const [first, second] = sides;
  if (!first || !second || (await hasReachedPairLimit(first.playerId, second.playerId, tx))) return;
  for (const [own, rival] of [
    [first, second],
    [second, first],
  ] as const) {
    const { playerId, seatId, score } = own;
    const next = afterResult(own, rival, score);
    const duels = own.duels + 1;
    const figures = { ...next, duels, provisional: duels < SETTLED_AFTER };
    await tx.rating.upsert({ where: { playerId }, create: { playerId, ...figures }, update: figures });
    await tx.ratingChange.create({
      data: { seatId, playerId, before: own.rating, after: next.rating, at: now() },
    });
  }
}

const SHOWN = { player: IN_THE_RANKINGS };

const lineOf = (figures: Rating, name: string | null, rank: number) => ({
  rank,
  name: name ?? "",
  playerId: figures.playerId,
  ...describeRating(figures),
});

/** A player's line on the leaderboard, or null when they have none. */
export async function ratingLineOf({ id: playerId, name }: Viewer) {
  const own = await db().rating.findFirst({ where: { playerId, ...SHOWN } });
  if (!own) return null;
  const { provisional, rating } = own;
  const ahead = [
    { provisional, rating: { gt: rating } },
    { provisional, rating, playerId: { lt: playerId } },
    ...(provisional ? [{ provisional: false }] : []),
  ];
  return lineOf(own, name, 1 + (await db().rating.count({ where: { ...SHOWN, OR: ahead } })));
}

export async function topRatings(count: number) {
  const top = await db().rating.findMany({
    where: SHOWN,
    orderBy: [{ provisional: "asc" }, { rating: "desc" }, { playerId: "asc" }],
    take: count,
    include: { player: { select: { name: true } } },
  });
  return top.map((figures, index) => lineOf(figures, figures.player.name, index + 1));
}

/** The rating before the earliest duel shown, and after each. */
export async function ratingHistoryOf(playerId: string) {
  const changes = await db().ratingChange.findMany({
    where: { playerId },
    orderBy: { at: "desc" },
    take: MOST_IN_HISTORY,
  });
  const first = changes.at(-1);
  if (!first) return [];
  const points = [{ ...first, after: first.before }, ...changes.toReversed()];
  return points.map(({ after, at }) => ({ rating: Math.round(after), at: at.toISOString() }));
}

/** A player's latest rated duels, newest first. An opponent is named only if they are on the boards. */
export async function ratedDuelsOf(playerId: string, count: number) {
  const rivals = {
    where: { rated: { playerId: { not: playerId }, ...SHOWN } },
    select: { rated: { select: { player: true } } },
  };
  const changes = await db().ratingChange.findMany({
    where: { playerId },
    orderBy: { at: "desc" },
    take: count,
    include: { seat: { select: { outcome: true, match: { select: { seats: rivals } } } } },
  });
  return changes.map(({ before, after, at, seat: { outcome, match } }) => ({
    at: at.toISOString(),
    outcome,
    against: match.seats[0]?.rated?.player.name ?? null,
    change: Math.round(after) - Math.round(before),
  }));
}
