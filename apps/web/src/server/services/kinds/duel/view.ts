// A duel is a match of two seats. The engine and the API call its sides "host" and "guest".
import type { Transaction } from "@jotto/database";
import { otherSeat, seatToMove, turnsOf, type Side } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { db, now } from "@/server/platform/runtime";
import { DAY, HOUR, MINUTE, shifted } from "@/server/platform/time";
import type { Viewer } from "../../accounts/sessions";
import { describeRating, isPairSpent } from "../../boards/ratings";
import { maySeeSecret } from "../../games/kind-table";
import { lexiconFor } from "../../games/store";
import { meaningShownTo, secretShownTo, turnsForOthers } from "../../games/view";
import { isPresent, seenWithin } from "../../matches/presence";
import { settingsOf } from "../../games/match-settings";
import { findMatches, findSettled, type SeatedMatch, type TakenSeat } from "../../matches/turns";

const MOST_LISTED = 50;
/** How long an invitation stays on the open list without its host. A clock would run against an absent one. */
const LISTED_FOR = { withClock: 2 * MINUTE, without: 3 * DAY };

/** The match as this viewer meets it. One who has not joined is offered the second seat. */
function asDuel(viewer: Viewer | null, match: SeatedMatch) {
  const [first, second] = match.seats;
  if (!first || !second) return null;
  const side: Side = first.playerId === viewer?.id ? "host" : "guest";
  const [own, rival] = side === "host" ? [first, second] : [second, first];
  const state = { host: first.game.state, guest: second.game.state };
  const toMove = match.status === "playing" ? seatToMove(state) : null;
  return { match, state, side, own, rival, toMove, seated: own.playerId === viewer?.id };
}

export type OpenedDuel = NonNullable<ReturnType<typeof asDuel>>;

/** Its two players may see a duel, and so may anyone with the link while a seat is free. */
export async function requireVisibleDuel(viewer: Viewer | null, id: string, tx?: Transaction) {
  const [match] = await findSettled({ where: { id, kind: "duel" } }, tx);
  const duel = match && asDuel(viewer, match);
  if (!duel) throw new Problem("NOT_FOUND", "There is no such duel. It may have been called off.");
  if (duel.seated || (match.status === "waiting" && duel.own.playerId === null)) return duel;
  throw new Problem("NOT_FOUND", "This duel already has its two players.");
}

export async function requireSeat(viewer: Viewer | null, id: string, tx?: Transaction) {
  const duel = await requireVisibleDuel(viewer, id, tx);
  if (!viewer || !duel.seated) throw new Problem("NOT_FOUND", "You have not joined this duel.");
  return { ...duel, player: viewer };
}

export const claimableFrom = ({ movedAt }: SeatedMatch) => shifted(movedAt, 72 * HOUR);

function termsOf(match: SeatedMatch) {
  const { seconds = null, rated = false } = settingsOf(match);
  return { clockSeconds: seconds, rated, open: match.listed };
}

/** A seat's clock as it last stopped, and its rating: as it stands, or as this duel left it. */
function figuresOf({ clock, isAccount, rating, rated }: TakenSeat, match: SeatedMatch) {
  const [before, after] = [Math.round(rated?.before ?? 0), Math.round(rated?.after ?? 0)];
  return {
    clockMs: clock,
    rating: rated ? after : isAccount && settingsOf(match).rated ? describeRating(rating).rating : null,
    ratingChange: rated && after - before,
  };
}

function summarise({ match, side, own, rival, toMove }: OpenedDuel) {
  const { id, status, revision, ending, rematchId } = match;
  const [yours, theirs] = [own.game.state, rival.game.state];
  /** The word that you are looking for. Yours is shown with it. */
  const secret = secretShownTo(own.playerId, own.game);
  return {
    id,
    status,
    seat: side,
    revision,
    rules: yours.rules,
    outcome: own.outcome,
    ending,
    yourTurn: toMove === side,
    ...termsOf(match),
    /** When the side to move runs out of time. */
    deadline: match.deadline?.toISOString() ?? null,
    you: { turns: turnsOf(yours), resigned: yours.resigned, secret, ...figuresOf(own, match) },
    opponent: {
      ...figuresOf(rival, match),
      turns: turnsForOthers(theirs),
      resigned: theirs.resigned,
      secret: secret && theirs.secret,
      name: rival.name,
      isAccount: rival.isAccount,
      strategy: rival.computer?.strategy ?? null,
    },
    claimableAt: toMove === otherSeat(side) && !match.deadline ? claimableFrom(match).toISOString() : null,
    isRematch: status === "waiting" && own.playerId !== null && rival.playerId !== null,
    rematchId,
  };
}

export async function getDuel(viewer: Viewer | null, duelId: string) {
  const duel = await requireVisibleDuel(viewer, duelId);
  const { match, own, rival } = duel;
  const { alphabet, spelling } = await lexiconFor(own.game);
  const hiding = { kind: match.kind, match, game: rival.game, pickedBy: own.playerId };
  const pair = settingsOf(match).rated && viewer && rival.playerId;
  return {
    ...summarise(duel),
    alphabet: [...alphabet],
    spelling,
    marks: own.game.marks,
    meaning: meaningShownTo(own.playerId, own.game),
    gameId: own.outcome && own.game.playerId === viewer?.id ? own.game.id : null,
    yourWord: (maySeeSecret(viewer?.id, hiding) && rival.game.state.secret) || null,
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
  const matches = await findMatches({
    where: { kind: "duel", listed: true, status: "waiting", OR: [heardOf(LISTED_FOR.withClock), unclocked] },
    orderBy: { createdAt: "desc" },
    take: MOST_LISTED,
  });
  const matchId = { in: matches.map(({ id }) => id) };
  const present = await db().presence.findMany({ where: { matchId, ...seenWithin() } });
  return matches
    .flatMap((match) => asDuel(null, match) ?? [])
    .map(({ match, rival: host }) => ({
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
  const matches = await findSettled({
    where: { kind: "duel", status: { not: "finished" }, seats: { some: { playerId: viewer.id } } },
    orderBy: { movedAt: "desc" },
    take: MOST_LISTED,
  });
  return matches.flatMap((match) => asDuel(viewer, match) ?? []).map(summarise);
}
