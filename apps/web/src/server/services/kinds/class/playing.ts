// The pupil's side: say who you are, play the next word, and hand the device on.
import type { Transaction } from "@jotto/database";
import { GUESS_LIMITS } from "@jotto/engine";
import { announceChange } from "@/server/platform/events";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db } from "@/server/platform/runtime";
import { oneRow, retryOnLostRow, withLocks } from "@/server/platform/transactions";
import { requireFitName, requireName } from "../../accounts/names";
import type { Viewer } from "../../accounts/sessions";
import { recordProgress, type Summary } from "../../games/progress";
import { HELD } from "../../games/rounds";
import { findGames, insertGame } from "../../games/store";
import { present } from "../../games/view";
import { drawUnmet, listSource } from "../../games/words";
import { lengthsOf, shortLengthsOf } from "../../lists/store";
import { vacate } from "../race/room";
import {
  addPupils,
  nameOf,
  placeAt,
  pupilNamed,
  pupilsOf,
  requirePupil,
  type Pupil,
  type Pupils,
} from "./pupils";
import { raceOn, seatInRace } from "./race";
import { classAndRaces, requireOpenClass, type OpenClass } from "./store";
import { wayOf } from "./teaching";

/** A name that was typed, one that was tapped, or whoever played an earlier game. */
export type Who = { name: string } | { pupilId: string } | { after: string };

async function wordsDoneBy({ id: seatId }: Pupil, { week }: OpenClass): Promise<number> {
  const progress = await db().progress.findUnique({ where: { weekId_seatId: { weekId: week.id, seatId } } });
  const results = (progress?.summary as Summary | undefined)?.results ?? [];
  return results.filter((result) => result !== "playing").length;
}

export async function describeClass(viewer: Viewer | null, shareId: string) {
  const found = await requireOpenClass(shareId);
  const { list } = found;
  const seats = await db().seat.findMany({
    where: { matchId: shareId, OR: [{ onRoster: true }, { deviceId: viewer?.id ?? "" }] },
  });
  const { bank = false } = wayOf(found);
  const seat = seats.find(({ deviceId, name }) => name !== null && viewer !== null && deviceId === viewer.id);
  const lengths = bank ? lengthsOf(list) : shortLengthsOf(list);
  return {
    shareId,
    name: list.name,
    className: found.name ?? "",
    wordCount: lengths.reduce((sum, { count }) => sum + count, 0),
    lengths,
    bank,
    yourName: seat?.name ?? viewer?.name ?? "",
    pupil: seat ? { id: seat.id, name: nameOf(seat), done: await wordsDoneBy(seat, found) } : null,
    roster: seats
      .filter(({ onRoster }) => onRoster)
      .map((seat) => ({ id: seat.id, name: nameOf(seat) }))
      .sort((a, b) => a.name.localeCompare(b.name)),
    raceId: (await raceOn(found))?.id ?? null,
  };
}

/** Undefined for a name that is new to the class. */
async function pupilFor(
  tx: Transaction,
  player: Viewer,
  pupils: Pupils,
  who: Who,
): Promise<Pupil | undefined> {
  if ("name" in who) return pupilNamed(pupils, requireName(who.name).nameKey);
  if ("pupilId" in who) return requirePupil(pupils, who.pupilId);
  const game = await tx.game.findUnique({ where: { id: who.after, playerId: player.id } });
  if (!game) throw new Problem("NOT_FOUND", "That game is no longer on this device.");
  return requirePupil(pupils, game.seatId ?? "");
}

/**
 * Takes a class's pupils off a device, but for the one who `stays`. Their open games wait for them. A guest is only
 * a browser, so their finished games go too, and the next pupil finds none in the history.
 */
async function clearDevice(tx: Transaction, player: Viewer, classId: string, stays?: Pupil): Promise<void> {
  const others = stays && { id: { not: stays.id }, name: { not: stays.name } };
  await tx.seat.updateMany({
    where: { matchId: classId, deviceId: player.id, ...others },
    data: { deviceId: null },
  });
  const racing = { ...HELD, playerId: player.id, match: { classId }, ...others };
  for (const seat of await tx.seat.findMany({ where: racing, include: { match: true } }))
    await vacate(tx, seat.match, seat);
  await tx.game.updateMany({
    where: {
      playerId: player.id,
      seat: { match: { OR: [{ id: classId }, { classId }] }, ...others },
      ...(player.name !== null && { status: "playing" }),
    },
    data: { playerId: null, revision: { increment: 1 } },
  });
}

/** Puts a pupil at this device, and then does `work` for them. */
const asPupil = <T>(
  player: Viewer,
  { id, list }: OpenClass,
  { handOver, ...who }: Who & { handOver: boolean },
  work: (tx: Transaction, seat: Pupil) => Promise<T>,
) =>
  withLocks({ player: player.id, lists: oneRow(list.id), matches: classAndRaces(id) }, async (tx) => {
    const found = await requireOpenClass(id, tx);
    const pupils = await pupilsOf(tx, id);
    const known = await pupilFor(tx, player, pupils, who);
    const [seat] = known
      ? [known]
      : await addPupils(tx, pupils, "name" in who ? [requireFitName(who.name)] : [], false);
    if (!seat) throw new Error("No seat was made.");
    if (handOver) await clearDevice(tx, player, id, seat);
    await placeAt(tx, seat, player.id);
    await announceChange(tx, [found.hostId, seat.deviceId]);
    return work(tx, seat);
  });

/** Gives the pupil's open game if they have one, from whichever device, so that a hard word cannot be dodged. */
async function startOrResume(player: Viewer, shareId: string, who: Who & { handOver: boolean }) {
  const before = await requireOpenClass(shareId);
  const [{ list, week }, way] = [before, wayOf(before)];
  const pupil = await pupilFor(db(), player, await pupilsOf(db(), shareId), who);
  const played = pupil
    ? await findGames({ where: { seatId: pupil.id, weekId: week.id }, orderBy: { startedAt: "asc" } })
    : [];
  const earlier = played.flatMap(({ state }) => state.secret ?? []);
  const state = await drawUnmet(list, { bank: way.bank, language: way.language }, GUESS_LIMITS.easy, earlier);
  const source = await listSource(list, way);

  return asPupil(player, before, who, async (tx, seat) => {
    const key = { seatId: seat.id, weekId: week.id };
    const where = { ...key, status: "playing" };
    const [open] = await findGames({ where, orderBy: { startedAt: "asc" } }, tx);
    if (open) {
      await tx.game.updateMany({
        where: { ...where, OR: [{ playerId: null }, { playerId: { not: player.id } }] },
        data: { playerId: player.id, revision: { increment: 1 } },
      });
      return (await findGames({ where: { id: open.id } }, tx))[0] ?? open;
    }
    const game = await insertGame(
      tx,
      { id: newId(), playerId: player.id, kind: "class", ...key, ...source },
      state,
    );
    await recordProgress(tx, key);
    return game;
  });
}

export const startClassGame = async (player: Viewer, shareId: string, who: Who & { handOver: boolean }) =>
  present(await retryOnLostRow(() => startOrResume(player, shareId, who)));

export async function joinClassRace(player: Viewer, shareId: string, who: Who) {
  const found = await requireOpenClass(shareId);
  const race = await raceOn(found);
  if (!race) throw new Problem("BAD_REQUEST", "The race is over.");
  await asPupil(player, found, { ...who, handOver: true }, (tx, seat) =>
    seatInRace(tx, race, player, nameOf(seat)),
  );
  return { id: race.id };
}

/** "Not you?" It works in a closed class too. */
export async function leaveClass(viewer: Viewer | null, classId: string): Promise<void> {
  if (viewer)
    await withLocks({ player: viewer.id, matches: classAndRaces(classId) }, async (tx) => {
      if (await tx.match.count({ where: { id: classId, kind: "class" } }))
        await clearDevice(tx, viewer, classId);
    });
}
