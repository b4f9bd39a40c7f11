import { randomInt } from "node:crypto";
import type { Transaction } from "@jotto/database";
import { GUESS_LIMITS, newPlayerGame, type Strategy } from "@jotto/engine";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { runtime } from "@/server/platform/runtime";
import { matchesWhere, withLocks } from "@/server/platform/transactions";
import type { Viewer } from "../../accounts/sessions";
import { insertGame, lexiconFor } from "../../games/store";
import { drawSecret, englishSource, requireFindable, rulesFor, type Variant } from "../../games/words";
import { createMatch } from "../../matches/life";
import { callOff, changeMatch, saveStep } from "../../matches/turns";
import { getDuel, requireSeat, requireVisibleDuel, type OpenedDuel } from "./view";

/** The host's game has this secret until somebody joins and picks one. */
const NOT_YET_PICKED = "";

/** Gives `work` the viewer's duel with both its players locked, and the duel that it is a rematch of. */
export async function withDuelLocked<T>(
  viewer: Viewer | null,
  id: string,
  work: (tx: Transaction, duel: OpenedDuel) => Promise<T>,
): Promise<T> {
  const { player, rival } = await requireSeat(viewer, id);
  const matches = matchesWhere({ OR: [{ id }, { rematchId: id }] });
  return withLocks({ player: player.id, otherPlayer: rival.playerId, matches }, async (tx) =>
    work(tx, await requireSeat(viewer, id, tx)),
  );
}

/** Checks the host's word, and gives the write that makes the duel. That may keep the second seat for someone. */
async function prepareDuel(host: Viewer, id: string, word: string, variant: Variant, strategy?: Strategy) {
  const rules = rulesFor(variant, GUESS_LIMITS.easy);
  const lexicon = await runtime().dictionaries.lexicon(englishSource(), rules);
  const hostWord = requireFindable(word, lexicon);
  const computer = strategy && { strategy, seed: randomInt(2 ** 32) };

  return async (tx: Transaction, rivalId: string | null = null) => {
    await createMatch(tx, { id, kind: "duel", hostId: host.id }, computer ? "playing" : "waiting");
    const seats = [
      { playerId: host.id, secret: computer ? drawSecret(lexicon) : NOT_YET_PICKED },
      { playerId: rivalId, secret: hostWord, computer },
    ];
    for (const [position, { secret, ...seat }] of seats.entries()) {
      const { id: seatId, playerId } = await tx.seat.create({
        data: { id: newId(), matchId: id, position, ...seat },
      });
      const game = { id: newId(), playerId, seatId, kind: "duel", ...englishSource() } as const;
      await insertGame(tx, game, newPlayerGame(rules, secret));
    }
  };
}

interface Invitation extends Variant {
  readonly word: string;
  readonly opponent: "friend" | "computer";
  readonly strategy: Strategy;
}

export async function createDuel(host: Viewer, { word, opponent, strategy, ...variant }: Invitation) {
  const id = newId();
  const insert = await prepareDuel(host, id, word, variant, opponent === "computer" ? strategy : undefined);
  await withLocks({ player: host.id }, insert);
  return getDuel(host, id);
}

export async function joinDuel(player: Viewer, duelId: string, word: string) {
  for (;;) {
    const { match, side, state, own } = await requireVisibleDuel(player, duelId);
    if (side === "host")
      throw new Problem("BAD_REQUEST", "This is your own duel. Send its link to a friend.");
    if (match.status !== "waiting") return getDuel(player, duelId);
    const secret = requireFindable(word, await lexiconFor(own.game));
    await withLocks({ player: player.id }, async (tx) => {
      if (!(await saveStep(tx, match, { states: [{ ...state.host, secret }, state.guest] }))) return;
      const data = { playerId: player.id };
      await tx.seat.update({
        where: { id: own.id },
        data: { ...data, games: { updateMany: { where: {}, data } } },
      });
    });
  }
}

/** The first to ask hosts the next duel, and the other's seat is kept for them. */
export async function rematch(player: Viewer, duelId: string, word: string) {
  const { match, state, rival } = await requireSeat(player, duelId);
  if (match.status !== "finished") throw new Problem("BAD_REQUEST", "Finish this duel first.");
  const id = newId();
  const insert = await prepareDuel(player, id, word, state.host.rules, rival.computer?.strategy);
  const rematchId = await withDuelLocked(player, duelId, async (tx, duel) => {
    if (duel.match.rematchId) return duel.match.rematchId;
    await insert(tx, duel.rival.playerId === player.id ? null : duel.rival.playerId);
    await changeMatch(tx, duel.match, { rematchId: id });
    return id;
  });
  const next = await getDuel(player, rematchId);
  return next.seat === "guest" ? joinDuel(player, rematchId, word) : next;
}

/** Withdraws an invitation, or declines a rematch. */
export const callOffDuel = (viewer: Viewer | null, duelId: string) =>
  withDuelLocked(viewer, duelId, (tx, { match }) => {
    if (match.status !== "waiting") throw new Problem("CONFLICT", "This duel has already begun.");
    return callOff(tx, match);
  });
