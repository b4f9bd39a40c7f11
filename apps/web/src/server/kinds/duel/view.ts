import type { Match, Transaction } from "@jotto/database";
import { otherSide, turnsOf, type Side } from "@jotto/engine";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { maySeeSecret } from "@/server/games/kind";
import { settingsIn } from "@/server/games/settings";
import { present, secretShownTo, turnsForOthers } from "@/server/games/view";
import { isPresent, seenWithin } from "@/server/matches/presence";
import { db, now } from "@/server/platform/runtime";
import { DAY, HOUR, MINUTE, shifted } from "@/server/platform/time";
import { describeRating, isPairSpent } from "@/server/rankings/ratings";
import { findDuels, type DuelSeat, type StoredDuel } from "./store";
import { findSettled } from "./turns";

const MOST_LISTED = 50;
/** How long an invitation stays on the open list without its host. A clock would run against an absent one. */
const LISTED_FOR = { withClock: 2 * MINUTE, without: 3 * DAY };

/** The duel as this viewer meets it. One who has not joined is offered the second seat. */
function facing(viewer: Viewer | null, duel: StoredDuel) {
  const side: Side = duel.seats.first.playerId === viewer?.id ? "first" : "second";
  const own = duel.seats[side];
  return { ...duel, side, own, rival: duel.seats[otherSide(side)], seated: own.playerId === viewer?.id };
}

export type OpenedDuel = ReturnType<typeof facing>;

/** Its two players may see a duel, and so may anyone with the link while a seat is free. `tx` has it locked. */
export async function requireVisibleDuel(viewer: Viewer | null, id: string, tx?: Transaction) {
  const [found] = await (tx ? findDuels({ where: { id } }, tx) : findSettled({ where: { id } }));
  if (!found) throw new Problem("no-such-duel");
  const duel = facing(viewer, found);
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

/** A seat's clock as it last stopped, and its rating: as it stands, or as this duel left it. */
function figuresOf({ clock, isAccount, rating, rated }: DuelSeat, match: Match) {
  const before = Math.round(rated?.before ?? 0);
  const after = Math.round(rated?.after ?? 0);
  return {
    clockMs: clock,
    rating: rated ? after : isAccount && settingsIn(match).rated ? describeRating(rating).rating : null,
    ratingChange: rated && after - before,
  };
}

function summarise({ match, side, own, rival, toMove }: OpenedDuel) {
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
    you: { turns: turnsOf(yours), secret, ...figuresOf(own, match) },
    opponent: {
      ...figuresOf(rival, match),
      turns: turnsForOthers(theirs),
      secret: secret && theirs.secret,
      name: rival.name,
      isAccount: rival.isAccount,
      strategy: rival.computer?.strategy ?? null,
    },
    claimableAt: toMove === otherSide(side) && !match.deadline ? claimableFrom(match).toISOString() : null,
    isRematch: status === "waiting" && own.holder === "player" && rival.holder === "player",
    rematchId,
  };
}

export async function getDuel(viewer: Viewer | null, duelId: string) {
  const duel = await requireVisibleDuel(viewer, duelId);
  const { match, own, rival } = duel;
  const place = { kind: match.kind, match, game: rival.game, pickedBy: own.playerId };
  const pair = settingsIn(match).rated && viewer && rival.playerId;
  return {
    ...summarise(duel),
    /** Your side, which is played as any game is. Null until the duel begins. */
    game: duel.seated && match.status !== "waiting" ? await present(own.game) : null,
    yourWord: (maySeeSecret(viewer?.id, place) && rival.game.state.secret) || null,
    opponentHere: await isPresent(match.id, rival.playerId),
    /** These two have had today's rated duels. */
    pairSpent: pair ? await isPairSpent(viewer.id, pair) : false,
  };
}

/** The invitations that anyone may take. Those whose hosts are there come first. */
export async function listedDuels(viewer: Viewer | null) {
  const heardOf = (within: number) => ({
    OR: [{ createdAt: { gt: shifted(now(), -within) } }, { presences: { some: seenWithin(within) } }],
  });
  const unclocked = { seats: { every: { clock: null } }, ...heardOf(LISTED_FOR.without) };
  const duels = await findDuels({
    where: { listed: true, status: "waiting", OR: [heardOf(LISTED_FOR.withClock), unclocked] },
    orderBy: { createdAt: "desc" },
    take: MOST_LISTED,
  });
  const matchId = { in: duels.map(({ match }) => match.id) };
  const present = await db().presence.findMany({ where: { matchId, ...seenWithin() } });
  return duels
    .map(({ match, seats: { first: host } }) => ({
      id: match.id,
      name: host.name,
      isAccount: host.isAccount,
      yours: host.playerId === viewer?.id,
      here: present.some((seen) => seen.matchId === match.id),
      rules: host.game.state.rules,
      rating: figuresOf(host, match).rating,
      ...termsOf(match),
    }))
    .sort((a, b) => Number(b.here) - Number(a.here));
}

export async function openDuels(viewer: Viewer | null) {
  if (!viewer) return [];
  const duels = await findSettled({
    where: { status: { not: "finished" }, seats: { some: { playerId: viewer.id } } },
    orderBy: { movedAt: "desc" },
    take: MOST_LISTED,
  });
  return duels.map((duel) => summarise(facing(viewer, duel)));
}
