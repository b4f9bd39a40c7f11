// A duel is a match of two seats. The engine and the API call its sides "host" and "guest".
import type { Transaction } from "@jotto/database";
import { otherSeat, seatToMove, turnsOf, type Side } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { HOUR, shifted } from "@/server/platform/time";
import type { Viewer } from "../../accounts/sessions";
import { lexiconFor } from "../../games/store";
import { meaningShownTo, secretShownTo, turnsForOthers } from "../../games/view";
import { findMatches, type SeatedMatch } from "../../matches/turns";

const MOST_LISTED = 50;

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
  const [match] = await findMatches({ where: { id, kind: "duel" } }, tx);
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
    you: { turns: turnsOf(yours), resigned: yours.resigned, secret },
    opponent: {
      turns: turnsForOthers(theirs),
      resigned: theirs.resigned,
      secret: secret && theirs.secret,
      name: rival.name,
      strategy: rival.computer?.strategy ?? null,
    },
    claimableAt: toMove === otherSeat(side) ? claimableFrom(match).toISOString() : null,
    isRematch: status === "waiting" && own.playerId !== null && rival.playerId !== null,
    rematchId,
  };
}

export async function getDuel(viewer: Viewer | null, duelId: string) {
  const duel = await requireVisibleDuel(viewer, duelId);
  const { game, outcome } = duel.own;
  const { alphabet, spelling } = await lexiconFor(game);
  const gameId = outcome && game.playerId === viewer?.id ? game.id : null;
  const meaning = meaningShownTo(duel.own.playerId, game);
  return { ...summarise(duel), alphabet: [...alphabet], spelling, marks: game.marks, meaning, gameId };
}

export async function openDuels(viewer: Viewer | null) {
  if (!viewer) return [];
  const matches = await findMatches({
    where: { kind: "duel", status: { not: "finished" }, seats: { some: { playerId: viewer.id } } },
    orderBy: { movedAt: "desc" },
    take: MOST_LISTED,
  });
  return matches.flatMap((match) => asDuel(viewer, match) ?? []).map(summarise);
}
