// A class is a match for each link that a list has had. A pupil is a seat in it, known by name.
import type { Transaction, WordList } from "@jotto/database";
import { nameKeyOf } from "@jotto/database/accounts";
import { GUESS_LIMITS } from "@jotto/engine";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db } from "@/server/platform/runtime";
import { listsWhere, retryOnLostRow, withLocks } from "@/server/platform/transactions";
import { requireFitName } from "../../accounts/names";
import type { Viewer } from "../../accounts/sessions";
import { findGames, insertGame } from "../../games/store";
import { present } from "../../games/view";
import { drawUnmet, listSource } from "../../games/words";
import { lengthsOf, requireOwnList } from "../../lists/store";
import { createMatch } from "../../matches/life";

/** A link that is withdrawn never works again: sharing anew makes another. */
export const setShared = (owner: Viewer, listId: string, shared: boolean) =>
  withLocks({ player: owner.id }, async (tx) => {
    await requireOwnList(owner, listId, tx);
    if (shared) await createMatch(tx, { id: newId(), kind: "class", hostId: owner.id, listId });
    else await tx.match.updateMany({ where: { listId, kind: "class" }, data: { status: "finished" } });
  });

async function requireSharedList(id: string): Promise<WordList> {
  const match = await db().match.findUnique({
    where: { id, kind: "class", status: "playing" },
    select: { list: true },
  });
  if (match?.list) return match.list;
  throw new Problem("NOT_FOUND", "This class link has been withdrawn, or is mistyped. Ask for a new one.");
}

export async function describeClass(viewer: Viewer | null, shareId: string) {
  const list = await requireSharedList(shareId);
  const where = { playerId: viewer?.id, listId: list.id, kind: "class" } as const;
  const [last] = viewer ? await findGames({ where, orderBy: { startedAt: "desc" }, take: 1 }) : [];
  const yourName = last?.seat?.name ?? viewer?.name ?? "";
  return { shareId, name: list.name, wordCount: list.wordCount, lengths: lengthsOf(list), yourName };
}

/** The seats that a name has on a list, in any case of its letters and through any link. */
async function seatsNamed(tx: Transaction, listId: string, nameKey: string) {
  const seats = await tx.seat.findMany({ where: { match: { listId, kind: "class" } } });
  return seats.filter(({ name }) => name !== null && nameKeyOf(name) === nameKey);
}

/** Gives the pupil's open game if they have one, so that a hard word cannot be dodged. */
async function startOrResume(player: Viewer, matchId: string, text: string) {
  const list = await requireSharedList(matchId);
  const { name, nameKey } = requireFitName(text);
  const seatId = { in: (await seatsNamed(db(), list.id, nameKey)).map(({ id }) => id) };
  const played = await findGames({ where: { seatId }, orderBy: { startedAt: "asc" } });
  const earlier = played.flatMap(({ state }) => state.secret ?? []);
  const state = await drawUnmet(list, {}, GUESS_LIMITS.easy, earlier);

  return withLocks({ player: player.id, lists: listsWhere({ id: list.id }) }, async (tx) => {
    const seats = (await seatsNamed(tx, list.id, nameKey)).filter((seat) => seat.matchId === matchId);
    const where = { playerId: player.id, seatId: { in: seats.map(({ id }) => id) }, status: "playing" };
    const [open] = await findGames({ where, orderBy: { startedAt: "asc" } }, tx);
    if (open) return open;
    const seat = seats[0] ?? (await tx.seat.create({ data: { id: newId(), matchId, name } }));
    return insertGame(
      tx,
      { id: newId(), playerId: player.id, seatId: seat.id, kind: "class", ...listSource(list) },
      state,
    );
  });
}

export const startClassGame = async (player: Viewer, shareId: string, name: string) =>
  present(await retryOnLostRow(() => startOrResume(player, shareId, name)));
