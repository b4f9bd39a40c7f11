import type { SeatHolder, Transaction } from "@jotto/database";
import { GUESS_LIMITS, newPlayerGame, type Level } from "@jotto/engine";
import { requireRoomForGames } from "@/server/accounts/allowance";
import { requireInoffensiveName } from "@/server/accounts/names";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import type { Reaction } from "@/shared/reactions";
import { settingsIn } from "@/server/games/settings";
import { insertGame, lexiconFor, saveGame } from "@/server/games/store";
import { builtInLexicon, builtInSource, drawSecret, hasStandardRules } from "@/server/games/words";
import { requireFindable, rulesFor, type Variant } from "@/shared/choice";
import { createMatch, announceMatchChange } from "@/server/matches/seats";
import { announceChange } from "@/server/platform/events";
import { newId, newSeed } from "@/server/platform/ids";
import { clockTime, now } from "@/server/platform/runtime";
import { SECOND } from "@/server/platform/time";
import { commit, matchesWhere, oneRow } from "@/server/platform/transactions";
import { requireNotBlocked } from "@/server/rivals/blocks";
import { getRival } from "@/server/rivals/rivals";
import { countInvitation, requireInvitee, requireMayInvite, type Invitee } from "./invitations";
import { notify } from "./notices";
import { changeDuel, isCalledOff, requireDuel, type DuelSeat } from "./store";
import { callOff, expectPlayers, forfeit, hasNotBegun, passTurn } from "./turns";
import { claimableFrom, requireSeat, requireVisibleDuel, type ViewedDuel } from "./view";

/** The host's game has this secret until somebody joins and picks one. */
const NOT_YET_PICKED = "";

/** Gives `work` the viewer's duel with both its players locked, and the duels before and after it. */
async function withDuelLocked<T>(
  viewer: Viewer | null,
  id: string,
  work: (tx: Transaction, duel: ViewedDuel) => Promise<T>,
): Promise<T> {
  const { player, rival } = await requireSeat(viewer, id);
  const matches = matchesWhere({ OR: [{ id }, { rematchId: id }, { rematchOf: { id } }] });
  return commit({ player: player.id, otherPlayer: rival.playerId, matches }, async (tx) =>
    work(tx, await requireSeat(viewer, id, tx)),
  );
}

/** An account goes by its own name. */
const seatName = (player: Viewer, given?: string | null) =>
  !player.name && given ? requireInoffensiveName(given).name : null;

interface Terms extends Variant {
  /** The computer's level, when it takes the second seat. */
  readonly strategy?: Level;
  readonly clockSeconds?: number;
  readonly rated?: boolean;
  readonly open?: boolean;
}

function requireFairTerms(host: Viewer, terms: Terms): void {
  if (terms.strategy && (terms.rated || terms.open)) throw new Problem("computer-duel-terms");
  if (terms.rated && !host.name) throw new Problem("rated-needs-account");
  if (terms.rated && !hasStandardRules(terms)) throw new Problem("rated-rules");
}

/** Checks the host's word, and gives the write that makes the duel. That may keep the second seat for someone. */
async function prepareDuel(host: Viewer, id: string, word: string, terms: Terms) {
  requireFairTerms(host, terms);
  const { strategy, clockSeconds: seconds, rated, open: listed } = terms;
  const rules = rulesFor(terms, GUESS_LIMITS.easy);
  const source = await builtInSource(rules);
  const lexicon = await builtInLexicon(rules);
  const hostWord = requireFindable(word, lexicon);
  const computer = strategy && { strategy, seed: newSeed() };
  const clock = seconds ? seconds * SECOND : null;

  return async (tx: Transaction, name: string | null, rival?: Invitee) => {
    if (rival) await requireMayInvite(tx, host.id, rival.playerId);
    const match = { id, kind: "duel", hostId: host.id, listed, settings: { seconds, rated } } as const;
    await createMatch(tx, match, computer ? "playing" : "waiting");
    const holder: SeatHolder = computer ? "computer" : rival ? "player" : "nobody";
    const seats = [
      { playerId: host.id, name, clock, secret: computer ? drawSecret(lexicon) : NOT_YET_PICKED },
      { ...rival, holder, computer, clock: computer ? null : clock, secret: hostWord },
    ];
    for (const [position, { secret, ...seat }] of seats.entries()) {
      const { id: seatId, playerId } = await tx.seat.create({
        data: { id: newId(), matchId: id, position, ...seat },
      });
      const game = { id: newId(), playerId, seatId, kind: "duel", ...source } as const;
      await insertGame(tx, game, newPlayerGame(rules, secret));
    }
    if (computer && clock) await expectPlayers(tx, id);
    await announceChange(tx, [host.id, rival?.playerId]);
    if (rival) await notify(tx, await requireDuel(id, tx), { second: "invited" });
  };
}

export async function createDuel(
  host: Viewer,
  { word, name, rivalId, ...terms }: Terms & { word: string; name?: string; rivalId?: string },
) {
  if (rivalId !== undefined && (terms.strategy || terms.open)) throw new Problem("invite-a-person");
  const id = newId();
  const insertDuel = await prepareDuel(host, id, word, terms);
  const rival = rivalId === undefined ? undefined : await requireInvitee(host, rivalId, terms.rated);
  if (rival) await countInvitation(host);
  // To a rival, a guest keeps the name that they are known by.
  const hostName = seatName(host, name || (await getRival(rivalId ?? null, host.id))?.name);
  return commit({ player: host.id, otherPlayer: rivalId }, async (tx) => {
    await insertDuel(tx, hostName, rival);
    return { id };
  });
}

/** Takes the second seat of a locked duel. It does nothing for a player who already has. */
async function takeSecondSeat(
  tx: Transaction,
  player: Viewer,
  duelId: string,
  secret: string,
  name?: string,
) {
  const { match, own, rival } = await requireVisibleDuel(player, duelId, tx);
  if (match.status !== "waiting") return;
  await requireNotBlocked(tx, player.id, rival.playerId ?? "");
  await requireRoomForGames(tx, [player.id]);
  await saveGame(tx, rival.game, { ...rival.game.state, secret });
  const data = { playerId: player.id };
  await tx.seat.update({
    where: { id: own.id },
    data: { ...data, holder: "player", name, games: { updateMany: { where: {}, data } } },
  });
  await expectPlayers(tx, duelId);
  await passTurn(tx, duelId, null);
}

export async function joinDuel(player: Viewer, id: string, word: string, givenName?: string) {
  const name = seatName(player, givenName) ?? undefined;
  const { match, side, own } = await requireVisibleDuel(player, id);
  if (side === "first") throw new Problem("own-duel");
  if (isCalledOff(match)) throw new Problem("no-such-duel");
  if (match.status !== "waiting") return { id };
  if (settingsIn(match).rated && !player.name) throw new Problem("rated-needs-account");
  const secret = requireFindable(word, await lexiconFor(own.game));
  return commit({ player: player.id, matches: oneRow(id) }, async (tx) => {
    await takeSecondSeat(tx, player, id, secret, name);
    return { id };
  });
}

const givenNameOf = ({ person: { isAccount, name } }: DuelSeat) => (isAccount ? null : name);

/** The first to ask hosts the next duel, and the other's seat is kept for them. */
export async function rematch(player: Viewer, duelId: string, word: string) {
  const { match, state, rival } = await requireSeat(player, duelId);
  if (match.status !== "finished") throw new Problem("duel-not-over");
  const id = newId();
  const { seconds: clockSeconds, rated } = settingsIn(match);
  const terms = { ...state.first.rules, strategy: rival.computer?.strategy, clockSeconds, rated };
  const insertDuel = await prepareDuel(player, id, word, terms);
  const secret = requireFindable(word, await builtInLexicon(state.first.rules));
  if (rival.playerId && !match.rematchId) await countInvitation(player);
  return withDuelLocked(player, duelId, async (tx, duel) => {
    const { rematchId } = duel.match;
    if (rematchId) {
      const { side } = await requireVisibleDuel(player, rematchId, tx);
      if (side === "second") await takeSecondSeat(tx, player, rematchId, secret);
      return { id: rematchId };
    }
    const { playerId } = duel.rival;
    const invitee =
      playerId && playerId !== player.id ? { playerId, name: givenNameOf(duel.rival) } : undefined;
    await insertDuel(tx, givenNameOf(duel.own), invitee);
    await changeDuel(tx, duel, { rematchId: id });
    return { id };
  });
}

/** Withdraws or declines an invitation, or stops waiting for a player who has not come. */
export const callOffDuel = (viewer: Viewer | null, duelId: string) =>
  withDuelLocked(viewer, duelId, async (tx, duel) => {
    if (hasNotBegun(duel)) await callOff(tx, duel, duel.side);
    else if (!isCalledOff(duel.match)) throw new Problem("duel-begun");
  });

/** A reaction is not a move, so it does not restart the wait to claim a win. */
export const react = (viewer: Viewer | null, duelId: string, reaction: Reaction) =>
  withDuelLocked(viewer, duelId, async (tx, { match, own }) => {
    if (match.status === "waiting") throw new Problem("duel-not-begun");
    await tx.seat.update({ where: { id: own.id }, data: { reaction, reactedAt: now() } });
    await announceMatchChange(tx, match);
  });

export async function claimWin(viewer: Viewer | null, id: string) {
  return withDuelLocked(viewer, id, async (tx, duel) => {
    if (duel.match.status === "waiting") throw new Problem("duel-not-begun");
    if (!duel.toMove) return { id };
    if (duel.toMove === duel.side || clockTime() < claimableFrom(duel.match))
      throw new Problem("claim-too-soon");
    await forfeit(tx, duel, duel.toMove, "claimed");
    return { id };
  });
}
