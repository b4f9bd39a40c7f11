import { randomInt } from "node:crypto";
import { GUESS_LIMITS, newDuel, type Strategy } from "@jotto/engine";
import { announceChange } from "@/server/platform/events";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db, now, runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { englishSource, rulesFor, type Variant } from "../games/choice";
import { drawSecret, requireFindable } from "../games/secrets";
import { asJson, lexiconFor, requireSeat, requireVisibleDuel, saveDuel, seatOf } from "./store";
import { getDuel } from "./view";

async function rowFor(host: Viewer, word: string, variant: Variant, strategy: Strategy | undefined) {
  const rules = rulesFor(variant, GUESS_LIMITS.easy);
  const source = englishSource();
  const lexicon = await runtime().dictionaries.lexicon(source, rules);
  const hostWord = requireFindable(word, lexicon);
  const computer = strategy ? { strategy, seed: randomInt(2 ** 32) } : null;
  const start = computer
    ? { status: "playing", state: asJson(newDuel(rules, { host: hostWord, guest: drawSecret(lexicon) })) }
    : { status: "waiting" };
  return {
    id: newId(),
    hostId: host.id,
    ...source,
    setup: asJson({ rules, hostWord, computer }),
    ...start,
    startedAt: now(),
    movedAt: now(),
  };
}

interface Invitation extends Variant {
  readonly word: string;
  readonly opponent: "friend" | "computer";
  readonly strategy: Strategy;
}

export async function createDuel(host: Viewer, { word, opponent, strategy, ...variant }: Invitation) {
  const data = await rowFor(host, word, variant, opponent === "computer" ? strategy : undefined);
  return getDuel(host, (await db().duel.create({ data })).id);
}

export async function joinDuel(player: Viewer, duelId: string, word: string) {
  for (;;) {
    const duel = await requireVisibleDuel(player, duelId);
    if (seatOf(player, duel) === "host")
      throw new Problem("BAD_REQUEST", "This is your own duel. Send its link to a friend.");
    if (duel.state) return getDuel(player, duelId);
    const words = { host: duel.setup.hostWord, guest: requireFindable(word, await lexiconFor(duel)) };
    await saveDuel({ ...duel, guestId: player.id }, newDuel(duel.setup.rules, words));
  }
}

/** The first to ask hosts the next duel, and the other's seat is kept for them. */
export async function rematch(player: Viewer, duelId: string, word: string): ReturnType<typeof getDuel> {
  const { duel, seat } = await requireSeat(player, duelId);
  if (duel.status !== "finished") throw new Problem("BAD_REQUEST", "Finish this duel first.");
  if (duel.rematchId) {
    const next = await getDuel(player, duel.rematchId);
    return next.seat === "guest" ? joinDuel(player, next.id, word) : next;
  }

  const row = await rowFor(player, word, duel.setup.rules, duel.setup.computer?.strategy);
  await db().$transaction(async (tx) => {
    const { count } = await tx.duel.updateMany({
      where: { id: duelId, rematchId: null },
      data: { rematchId: row.id, revision: { increment: 1 } },
    });
    if (count === 0) return;
    await tx.duel.create({ data: { ...row, guestId: seat === "host" ? duel.guestId : duel.hostId } });
    await announceChange(tx, duelId);
  });
  return rematch(player, duelId, word);
}

/** Withdraws an invitation, or declines a rematch. */
export async function callOff(viewer: Viewer | null, duelId: string): Promise<void> {
  await requireSeat(viewer, duelId);
  await db().$transaction(async (tx) => {
    const { count } = await tx.duel.deleteMany({ where: { id: duelId, status: "waiting" } });
    if (count === 0) throw new Problem("CONFLICT", "This duel has already begun.");
    const mine = [{ hostId: viewer?.id }, { guestId: viewer?.id }];
    await tx.duel.updateMany({ where: { OR: mine, rematchId: duelId }, data: { rematchId: null } });
    await announceChange(tx, duelId);
  });
}
