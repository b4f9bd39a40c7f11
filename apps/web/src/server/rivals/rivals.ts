// A rival is anyone against whom a seat of yours has an outcome. Nothing else is stored, so a score cannot drift.
import type { Viewer } from "@/server/accounts/sessions";
import type { Person, Score } from "@/shared/people";
import type { StoredGame } from "@/server/games/store";
import { personAt } from "@/server/matches/seats";
import { db } from "@/server/platform/runtime";

const MOST_RIVALS = 200;

interface Rival extends Person, Score {
  readonly id: string;
  /** The latest duel that the two have finished. */
  readonly lastDuelId: string;
  readonly blocked: boolean;
}

/** The most recent first. With `among`, only those of these players who are rivals. */
const rivalsOf = (playerId: string, among: string[] | null = null) => db().$queryRaw<Rival[]>`
  SELECT rival.id, rival.name IS NOT NULL AS "isAccount",
    COALESCE(rival.name, (array_agg(theirs.name ORDER BY "movedAt" DESC) FILTER (WHERE theirs.name IS NOT NULL))[1]) AS name,
    count(*) FILTER (WHERE own.outcome = 'won')::int AS won,
    count(*) FILTER (WHERE own.outcome = 'lost')::int AS lost,
    count(*) FILTER (WHERE own.outcome = 'drawn')::int AS drawn,
    (array_agg(own."matchId" ORDER BY "movedAt" DESC))[1] AS "lastDuelId",
    EXISTS (SELECT FROM "Block" WHERE "Block"."playerId" = ${playerId} AND "blockedId" = rival.id) AS blocked
  FROM "Seat" own
    JOIN "Match" ON "Match".id = own."matchId"
    JOIN "Seat" theirs ON theirs."matchId" = own."matchId" AND theirs.id <> own.id
    JOIN "Player" rival ON rival.id = theirs."playerId"
  WHERE own."playerId" = ${playerId} AND own.outcome IS NOT NULL AND NOT rival.banned
    AND (${among}::text[] IS NULL OR rival.id = ANY(${among}::text[]))
  GROUP BY rival.id ORDER BY max("movedAt") DESC, rival.id LIMIT ${MOST_RIVALS}`;

export async function getRival(playerId: string | null, rivalId: string | null): Promise<Rival | null> {
  return (playerId && rivalId && (await rivalsOf(playerId, [rivalId]))[0]) || null;
}

export async function listRivals(viewer: Viewer | null) {
  return viewer ? (await rivalsOf(viewer.id)).filter(({ blocked }) => !blocked) : [];
}

export const scoreOf = (rival: Rival | null | undefined): Score | null =>
  rival ? { won: rival.won, lost: rival.lost, drawn: rival.drawn } : null;

/** For those of a player's games that were won, lost or drawn against somebody: who, and the score between them now. */
export async function opponentsIn(playerId: string, games: readonly StoredGame[]) {
  const own = games.flatMap(({ seat }) => (seat?.outcome ? seat : []));
  if (own.length === 0) return () => null;
  const seats = await db().seat.findMany({
    where: { matchId: { in: own.map(({ matchId }) => matchId) } },
    include: { player: { select: { name: true } } },
  });
  const rivals = await rivalsOf(playerId, [...new Set(seats.flatMap((seat) => seat.playerId ?? []))]);
  return (game: StoredGame) => {
    const seat = seats.find(({ id, matchId }) => matchId === game.seat?.matchId && id !== game.seatId);
    if (!seat) return null;
    const score = scoreOf(rivals.find(({ id }) => id === seat.playerId));
    return { ...personAt(seat), isComputer: seat.holder === "computer", score };
  };
}
