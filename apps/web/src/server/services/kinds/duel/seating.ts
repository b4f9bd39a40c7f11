import { randomInt } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Transaction } from "@jotto/database";
import { GUESS_LIMITS, newPlayerGame, STANDARD_RULES, type Level } from "@jotto/engine";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { now } from "@/server/platform/runtime";
import { SECOND, shifted } from "@/server/platform/time";
import { commit, matchesWhere, oneRow } from "@/server/platform/transactions";
import { requireRoomForGames } from "../../accounts/allowance";
import { requireFitName } from "../../accounts/names";
import type { Viewer } from "../../accounts/sessions";
import { insertGame, lexiconFor } from "../../games/store";
import {
  drawSecret,
  builtInLexicon,
  builtInSource,
  requireFindable,
  rulesFor,
  type Variant,
} from "../../games/words";
import { createMatch } from "../../matches/life";
import { settingsOf } from "../../games/match-settings";
import { callOff, changeMatch, saveStep, type TakenSeat } from "../../matches/turns";
import { requireSeat, requireVisibleDuel, type OpenedDuel } from "./view";

/** The host's game has this secret until somebody joins and picks one. */
const NOT_YET_PICKED = "";

/** Gives `work` the viewer's duel with both its players locked, and the duels before and after it. */
export async function withDuelLocked<T>(
  viewer: Viewer | null,
  id: string,
  work: (tx: Transaction, duel: OpenedDuel) => Promise<T>,
): Promise<T> {
  const { player, rival } = await requireSeat(viewer, id);
  const matches = matchesWhere({ OR: [{ id }, { rematchId: id }, { rematchOf: { id } }] });
  return commit({ player: player.id, otherPlayer: rival.playerId, matches }, async (tx) =>
    work(tx, await requireSeat(viewer, id, tx)),
  );
}

/** An account goes by its own name. */
const seatName = (player: Viewer, given?: string) =>
  !player.name && given ? requireFitName(given).name : null;

interface Terms extends Variant {
  /** The computer's level, when it takes the second seat. */
  readonly strategy?: Level;
  readonly clockSeconds?: number;
  readonly rated?: boolean;
  readonly open?: boolean;
}

function requireFairTerms(host: Viewer, terms: Terms): void {
  if (terms.strategy && (terms.rated || terms.open))
    throw new Problem("BAD_REQUEST", "A duel with the computer cannot be rated or open.");
  if (terms.rated && !host.name) throw new Problem("UNAUTHORIZED", "Sign in to play a rated duel.");
  if (terms.rated && !isDeepStrictEqual(rulesFor(terms, null), STANDARD_RULES))
    throw new Problem("BAD_REQUEST", "A rated duel uses English five-letter words and the standard rules.");
}

type Sitter = { playerId: string | null; name: string | null };

/** Checks the host's word, and gives the write that makes the duel. That may keep the second seat for someone. */
async function prepareDuel(host: Viewer, id: string, word: string, terms: Terms) {
  requireFairTerms(host, terms);
  const { strategy, clockSeconds: seconds, rated, open: listed } = terms;
  const rules = rulesFor(terms, GUESS_LIMITS.easy);
  const [source, lexicon] = [await builtInSource(rules), await builtInLexicon(rules)];
  const hostWord = requireFindable(word, lexicon);
  const computer = strategy && { strategy, seed: randomInt(2 ** 32) };
  const clock = seconds ? seconds * SECOND : null;

  return async (tx: Transaction, name: string | null, rival?: Sitter) => {
    const deadline = computer && clock ? shifted(now(), clock) : null;
    const match = {
      id,
      kind: "duel",
      hostId: host.id,
      listed,
      deadline,
      settings: { seconds, rated },
    } as const;
    await createMatch(tx, match, computer ? "playing" : "waiting");
    const seats = [
      { playerId: host.id, name, clock, secret: computer ? drawSecret(lexicon) : NOT_YET_PICKED },
      { ...rival, computer, clock: computer ? null : clock, secret: hostWord },
    ];
    for (const [position, { secret, ...seat }] of seats.entries()) {
      const { id: seatId, playerId } = await tx.seat.create({
        data: { id: newId(), matchId: id, position, ...seat },
      });
      const game = { id: newId(), playerId, seatId, kind: "duel", ...source } as const;
      await insertGame(tx, game, newPlayerGame(rules, secret));
    }
  };
}

export async function createDuel(
  host: Viewer,
  { word, name, ...terms }: Terms & { word: string; name?: string },
) {
  const id = newId();
  const [insert, hostName] = [await prepareDuel(host, id, word, terms), seatName(host, name)];
  return commit({ player: host.id }, async (tx) => {
    await insert(tx, hostName);
    return { id };
  });
}

/** Takes the second seat of a locked duel. It does nothing for a player who already has. */
async function sitDown(tx: Transaction, player: Viewer, duelId: string, secret: string, name?: string) {
  const { match, state, own } = await requireVisibleDuel(player, duelId, tx);
  if (match.status !== "waiting") return;
  await requireRoomForGames(tx, [player.id]);
  await saveStep(tx, match, { states: [{ ...state.host, secret }, state.guest] });
  const data = { playerId: player.id };
  await tx.seat.update({
    where: { id: own.id },
    data: { ...data, name, games: { updateMany: { where: {}, data } } },
  });
}

export async function joinDuel(player: Viewer, id: string, word: string, givenName?: string) {
  const name = seatName(player, givenName) ?? undefined;
  const { match, side, own } = await requireVisibleDuel(player, id);
  if (side === "host") throw new Problem("BAD_REQUEST", "This is your own duel. Send its link to a friend.");
  if (match.status !== "waiting") return { id };
  if (settingsOf(match).rated && !player.name)
    throw new Problem("UNAUTHORIZED", "This duel is rated. Sign in to join it.");
  const secret = requireFindable(word, await lexiconFor(own.game));
  return commit({ player: player.id, matches: oneRow(id) }, async (tx) => {
    await sitDown(tx, player, id, secret, name);
    return { id };
  });
}

const givenNameOf = ({ isAccount, name }: TakenSeat) => (isAccount ? null : name);

/** The first to ask hosts the next duel, and the other's seat is kept for them. */
export async function rematch(player: Viewer, duelId: string, word: string) {
  const { match, state, rival } = await requireSeat(player, duelId);
  if (match.status !== "finished") throw new Problem("BAD_REQUEST", "Finish this duel first.");
  const id = newId();
  const { seconds: clockSeconds, rated } = settingsOf(match);
  const terms = { ...state.host.rules, strategy: rival.computer?.strategy, clockSeconds, rated };
  const insert = await prepareDuel(player, id, word, terms);
  const secret = requireFindable(word, await builtInLexicon(state.host.rules));
  return withDuelLocked(player, duelId, async (tx, duel) => {
    const { rematchId } = duel.match;
    if (rematchId) {
      const { side } = await requireVisibleDuel(player, rematchId, tx);
      if (side === "guest") await sitDown(tx, player, rematchId, secret);
      return { id: rematchId };
    }
    const { playerId } = duel.rival;
    const kept = playerId && playerId !== player.id ? { playerId, name: givenNameOf(duel.rival) } : undefined;
    await insert(tx, givenNameOf(duel.own), kept);
    await changeMatch(tx, duel.match, { rematchId: id });
    return { id };
  });
}

/** Withdraws an invitation, or declines a rematch. */
export const callOffDuel = (viewer: Viewer | null, duelId: string) =>
  withDuelLocked(viewer, duelId, (tx, { match }) => {
    if (match.status !== "waiting") throw new Problem("CONFLICT", "This duel has already begun.");
    return callOff(tx, match);
  });
