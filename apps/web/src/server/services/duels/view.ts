import { otherSeat, outcomeFor, seatToMove, turnsOf, type Seat } from "@jotto/engine";
import { db } from "@/server/platform/runtime";
import { HOUR, shifted } from "@/server/platform/time";
import type { Viewer } from "../accounts/sessions";
import { fromRow, lexiconFor, requireVisibleDuel, seatOf, WITH_NAMES, type StoredDuel } from "./store";

export const claimableFrom = ({ movedAt }: StoredDuel) => shifted(movedAt, 72 * HOUR);

/** What one seat may see. A visitor who has not joined sees what the guest would. */
function summarise(duel: StoredDuel, seat: Seat) {
  const { state, status, setup } = duel;
  const other = otherSeat(seat);
  const toMove = state && seatToMove(state);
  const side = (whose: Seat) => ({
    turns: state ? turnsOf(state[whose]) : [],
    resigned: state?.[whose].resigned ?? false,
    /** The word that this side was looking for. */
    secret: state && status === "finished" ? state[whose].secret : null,
  });
  return {
    id: duel.id,
    status,
    seat,
    revision: duel.revision,
    rules: setup.rules,
    outcome: state && outcomeFor(state, seat),
    yourTurn: toMove === seat,
    you: side(seat),
    opponent: { ...side(other), name: duel[other]?.name ?? null, strategy: setup.computer?.strategy ?? null },
    claimableAt: toMove === other ? claimableFrom(duel).toISOString() : null,
    isRematch: status === "waiting" && duel.guestId !== null,
    rematchId: duel.rematchId,
  };
}

export async function getDuel(viewer: Viewer | null, duelId: string) {
  const duel = await requireVisibleDuel(viewer, duelId);
  const seat = seatOf(viewer, duel) ?? "guest";
  const { alphabet, spelling } = await lexiconFor(duel);
  const half =
    duel.status === "finished"
      ? await db().game.findFirst({ where: { playerId: viewer?.id, linkId: duelId } })
      : null;
  return {
    ...summarise(duel, seat),
    alphabet: [...alphabet],
    spelling,
    marks: duel.marks[seat] ?? {},
    gameId: half?.id ?? null,
  };
}

export async function openDuels(viewer: Viewer | null) {
  if (!viewer) return [];
  const rows = await db().duel.findMany({
    where: { OR: [{ hostId: viewer.id }, { guestId: viewer.id }], status: { not: "finished" } },
    include: WITH_NAMES,
    orderBy: { movedAt: "desc" },
    take: 50,
  });
  return rows.map(fromRow).map((duel) => summarise(duel, seatOf(viewer, duel) ?? "guest"));
}
