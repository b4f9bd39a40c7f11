import type { Duel as DuelRow, Prisma, Transaction } from "@jotto/database";
import {
  finishedHalf,
  outcomeFor,
  seatToMove,
  type Duel,
  type Rules,
  type Seat,
  type Strategy,
} from "@jotto/engine";
import { announceChange } from "@/server/platform/events";
import { Problem } from "@/server/platform/problem";
import { db, now, runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { rowFor, type Marks } from "../games/store";

export interface DuelSetup {
  readonly rules: Rules;
  readonly hostWord: string;
  readonly computer: { readonly strategy: Strategy; readonly seed: number } | null;
}

/** A row with its JSON typed. It holds both words, so only `view.ts` may turn it into a response. */
export type StoredDuel = Omit<DuelRow, "setup" | "state" | "marks" | "status"> & {
  setup: DuelSetup;
  state: Duel | null;
  marks: Partial<Record<Seat, Marks>>;
  status: "waiting" | "playing" | "finished";
  host: { name: string | null };
  guest: { name: string | null } | null;
};

export const WITH_NAMES = { host: { select: { name: true } }, guest: { select: { name: true } } };

export const fromRow = (row: DuelRow) => row as unknown as StoredDuel;
export const asJson = (value: Duel | DuelSetup) => value as unknown as Prisma.InputJsonObject;

export const lexiconFor = (duel: StoredDuel) => runtime().dictionaries.lexicon(duel, duel.setup.rules);

export function seatOf(viewer: Viewer | null, { hostId, guestId }: StoredDuel): Seat | null {
  if (!viewer) return null;
  return viewer.id === hostId ? "host" : viewer.id === guestId ? "guest" : null;
}

/** Its two players may see a duel, and so may anyone with the link while a seat is free. */
export async function requireVisibleDuel(viewer: Viewer | null, id: string): Promise<StoredDuel> {
  const row = await db().duel.findUnique({ where: { id }, include: WITH_NAMES });
  if (!row) throw new Problem("NOT_FOUND", "There is no such duel. It may have been called off.");
  const duel = fromRow(row);
  if (seatOf(viewer, duel) || (duel.status === "waiting" && duel.guestId === null)) return duel;
  throw new Problem("NOT_FOUND", "This duel already has its two players.");
}

export async function requireSeat(viewer: Viewer | null, id: string) {
  const duel = await requireVisibleDuel(viewer, id);
  const seat = seatOf(viewer, duel);
  if (!seat) throw new Problem("NOT_FOUND", "You have not joined this duel.");
  return { duel, seat };
}

/** Each player's side becomes a game in their history only now, so no other path can reach it sooner. */
async function fileHalves(tx: Transaction, duel: StoredDuel, state: Duel): Promise<void> {
  const { id: linkId, dictionaryId, startedAt } = duel;
  for (const [seat, playerId] of [
    ["host", duel.hostId],
    ["guest", duel.guestId],
  ] as const) {
    if (playerId === null) continue;
    const half = { state: finishedHalf(state, seat), outcome: outcomeFor(state, seat) };
    await tx.game.create({
      data: { ...rowFor({ playerId, kind: "duel", dictionaryId, linkId, ...half }), startedAt },
    });
  }
}

/** Writes the next state, and tells whether it did: it does not when another request has since `duel` was read. */
export function saveDuel(duel: StoredDuel, state: Duel): Promise<boolean> {
  const { id, revision, guestId } = duel;
  const status = seatToMove(state) ? "playing" : "finished";
  return db().$transaction(async (tx) => {
    const data = { state: asJson(state), status, guestId, revision: revision + 1, movedAt: now() };
    const { count } = await tx.duel.updateMany({ where: { id, revision }, data });
    if (count === 0) return false;
    if (status === "finished") await fileHalves(tx, duel, state);
    await announceChange(tx, id);
    return true;
  });
}
