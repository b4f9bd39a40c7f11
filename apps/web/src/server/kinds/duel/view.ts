import type { Match, Transaction } from "@jotto/database";
import { otherSide, turnsOf, type Side } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import type { Reaction } from "@/shared/reactions";
import { maySeeSecret, type Need } from "@/server/games/kind";
import { settingsIn } from "@/server/games/settings";
import { present, secretShownTo, turnsForOthers } from "@/server/games/view";
import { isPresent, seenWithin } from "@/server/matches/presence";
import { db, now } from "@/server/platform/runtime";
import { DAY, HOUR, MINUTE, shifted } from "@/server/platform/time";
import { describeRating, hasReachedPairLimit } from "@/server/rankings/ratings";
import { hasBlocked, notBlockedWith } from "@/server/rivals/blocks";
import { getRival, scoreOf } from "@/server/rivals/rivals";
import { expectedBy, findDuels, isCalledOff, type DuelSeat, type StoredDuel } from "./store";
import { findSettled } from "./turns";

const MOST_LISTED = 50;
/** How long an invitation stays on the open list without its host. One with a clock needs them at once. */
const LISTED_FOR = { withClock: 2 * MINUTE, without: 3 * DAY };

/** The duel as this viewer meets it. One who has not joined is offered the second seat. */
function seenBy(viewerId: string | undefined, duel: StoredDuel) {
  const side: Side = duel.seats.first.playerId === viewerId ? "first" : "second";
  const own = duel.seats[side];
  return { ...duel, side, own, rival: duel.seats[otherSide(side)], seated: own.playerId === viewerId };
}

export type ViewedDuel = ReturnType<typeof seenBy>;

/** Its two players may see a duel, and so may anyone with the link while a seat is free. `tx` has it locked. */
export async function requireVisibleDuel(viewer: Viewer | null, id: string, tx?: Transaction) {
  const [found] = await (tx ? findDuels({ where: { id } }, tx) : findSettled({ where: { id } }));
  if (!found) throw new Problem("no-such-duel");
  const duel = seenBy(viewer?.id, found);
  if (duel.seated || duel.own.holder === "nobody") return duel;
  throw new Problem("duel-full");
}

export async function requireSeat(viewer: Viewer | null, id: string, tx?: Transaction) {
  const duel = await requireVisibleDuel(viewer, id, tx);
  if (!viewer || !duel.seated) throw new Problem("not-in-duel");
  return { ...duel, player: viewer };
}

export const claimableFrom = ({ movedAt }: Match) => shifted(movedAt, 72 * HOUR);

function termsOf(match: Match) {
  const { seconds = null, rated = false } = settingsIn(match);
  return { clockSeconds: seconds, rated, open: match.listed };
}

type ClockAndRating = { clockMs: number | null; rating: number | null; ratingChange: number | null };

/** A seat's clock as it last stopped, and its rating: as it stands, or as this duel left it. */
function clockAndRatingOf({ clock, person, rating, rated }: DuelSeat, match: Match): ClockAndRating {
  if (rated) {
    const after = Math.round(rated.after);
    return { clockMs: clock, rating: after, ratingChange: after - Math.round(rated.before) };
  }
  const showsRating = person.isAccount && settingsIn(match).rated;
  return { clockMs: clock, rating: showsRating ? describeRating(rating).rating : null, ratingChange: null };
}

function summarise(duel: ViewedDuel) {
  const { match, side, own, rival, toMove, seated } = duel;
  const { id, status, revision, ending, rematchId } = match;
  const yours = own.game.state;
  const theirs = rival.game.state;
  /** The word that you are looking for. Yours is shown with it. */
  const secret = secretShownTo(own.playerId, own.game);
  return {
    id,
    status,
    side,
    revision,
    rules: yours.rules,
    outcome: own.outcome,
    ending,
    yourTurn: toMove === side,
    ...termsOf(match),
    /** When the side to move runs out of time. */
    deadline: match.deadline?.toISOString() ?? null,
    /** Until then the clocks wait for both players to see the board. After it, the duel is called off. */
    startsBy: expectedBy(duel)?.toISOString() ?? null,
    you: { turns: turnsOf(yours), secret, ...clockAndRatingOf(own, match) },
    opponent: {
      ...clockAndRatingOf(rival, match),
      turns: turnsForOthers(theirs),
      secret: secret && theirs.secret,
      ...rival.person,
      id: seated ? rival.playerId : null,
      strategy: rival.computer?.strategy ?? null,
    },
    claimableAt: toMove === otherSide(side) && own.clock === null ? claimableFrom(match).toISOString() : null,
    /** Its second seat is kept for one player. */
    isInvitation: status === "waiting" && own.holder === "player" && rival.holder === "player",
    rematchId,
  };
}

/** What a seat has said, until the other has made a move. */
const reactionOf = ({ reaction, reactedAt }: DuelSeat, listener: DuelSeat) =>
  reactedAt && reactedAt >= listener.game.movedAt ? (reaction as Reaction) : null;

/** Whether the other player has asked for a rematch, and is waiting for the answer. */
async function isRematchOffered({ match: { rematchId }, own }: ViewedDuel): Promise<boolean> {
  if (rematchId === null) return false;
  const where = { id: rematchId, status: "waiting", NOT: { hostId: own.playerId } } as const;
  return (await db().match.count({ where })) > 0;
}

export async function getDuel(viewer: Viewer | null, duelId: string) {
  const duel = await requireVisibleDuel(viewer, duelId);
  const { match, own, rival } = duel;
  const place = { kind: match.kind, match, game: rival.game, pickedBy: own.playerId };
  const ratedRivalId = settingsIn(match).rated && viewer && rival.playerId;
  const rivalry = await getRival(viewer?.id ?? null, rival.playerId);
  const blocked = viewer && rival.playerId ? await hasBlocked(viewer.id, rival.playerId) : false;
  const hasBoard = duel.seated && match.status !== "waiting" && !isCalledOff(match);
  return {
    ...summarise(duel),
    /** Your side, which is played as any game is. Null until the duel begins. */
    game: hasBoard ? await present(own.game) : null,
    yourWord: (maySeeSecret(viewer?.id, place) && rival.game.state.secret) || null,
    opponentHere: await isPresent(match.id, rival.playerId),
    /** Yours against this opponent, in all your duels. */
    score: scoreOf(rivalry),
    lastDuelId: rivalry?.lastDuelId ?? null,
    blocked,
    reactions: { yours: reactionOf(own, rival), theirs: blocked ? null : reactionOf(rival, own) },
    rematchOffered: await isRematchOffered(duel),
    /** These two have had today's rated duels. */
    pairSpent: ratedRivalId ? await hasReachedPairLimit(viewer.id, ratedRivalId) : false,
  };
}

/** The invitations that anyone may take. Those whose hosts are there come first. */
export async function listedDuels(viewer: Viewer | null) {
  const activeWithin = (within: number) => ({
    OR: [{ createdAt: { gt: shifted(now(), -within) } }, { presences: { some: seenWithin(within) } }],
  });
  const unclocked = { seats: { every: { clock: null } }, ...activeWithin(LISTED_FOR.without) };
  const duels = await findDuels({
    where: {
      listed: true,
      status: "waiting",
      host: notBlockedWith(viewer?.id ?? ""),
      OR: [activeWithin(LISTED_FOR.withClock), unclocked],
    },
    orderBy: { createdAt: "desc" },
    take: MOST_LISTED,
  });
  const matchId = { in: duels.map(({ match }) => match.id) };
  const present = await db().presence.findMany({ where: { matchId, ...seenWithin() } });
  return duels
    .map(({ match, seats: { first: host } }) => ({
      id: match.id,
      ...host.person,
      yours: host.playerId === viewer?.id,
      here: present.some((seen) => seen.matchId === match.id),
      rules: host.game.state.rules,
      rating: clockAndRatingOf(host, match).rating,
      ...termsOf(match),
    }))
    .sort((a, b) => Number(b.here) - Number(a.here));
}

export async function openDuels(playerId: string | undefined) {
  if (playerId === undefined) return [];
  const duels = await findSettled({
    where: { status: { not: "finished" }, seats: { some: { playerId } } },
    orderBy: { movedAt: "desc" },
    take: MOST_LISTED,
  });
  return duels.map((duel) => summarise(seenBy(playerId, duel)));
}

function reasonToCome({ status, side, yourTurn, clockSeconds, you, opponent }: ReturnType<typeof summarise>) {
  if (status === "waiting") return side === "second" ? "invited" : null;
  if (clockSeconds) return "clock";
  // The computer does not mind waiting.
  if (!yourTurn || opponent.strategy) return null;
  return side === "first" && you.turns.length === 0 ? "joined" : "turn";
}

export async function duelsNeeding(playerId: string): Promise<Need[]> {
  return (await openDuels(playerId)).flatMap((duel) => {
    const reason = reasonToCome(duel);
    const { strategy, name, isAccount, gone } = duel.opponent;
    return reason
      ? {
          kind: "duel",
          matchId: duel.id,
          reason,
          round: 0,
          opponent: strategy ? null : { name, isAccount, gone },
        }
      : [];
  });
}
