// The pupil's side: say who you are, play the next word, and hand the device on.
import type { Transaction } from "@jotto/database";
import { nameKeyOf } from "@jotto/database/accounts";
import { GUESS_LIMITS } from "@jotto/engine";
import { announceChange } from "@/server/platform/events";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db } from "@/server/platform/runtime";
import { commit, oneRow, retryOnLostRow } from "@/server/platform/transactions";
import { requireFitName, requireName } from "../../accounts/names";
import type { Viewer } from "../../accounts/sessions";
import { recordProgress, type Summary } from "../../games/progress";
import { shownNames } from "../../games/pupil-names";
import { HELD } from "../../games/rounds";
import { findGames, insertGame } from "../../games/store";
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
import {
  classAndRaces,
  requireAdmission,
  requireOpenClass,
  WITHDRAWN,
  type Admission,
  type OpenClass,
} from "./store";
import { wayOf } from "./teaching";

/** A name that was typed, one that was tapped, or whoever played an earlier game. */
export type Who = { name: string } | { pupilId: string } | { after: string };

async function wordsDoneBy({ id: seatId }: Pupil, { week }: OpenClass): Promise<number> {
  const progress = await db().progress.findUnique({ where: { weekId_seatId: { weekId: week.id, seatId } } });
  const results = (progress?.summary as Summary | undefined)?.results ?? [];
  return results.filter((result) => result !== "playing").length;
}

export async function describeClass(viewer: Viewer | null, shareId: string) {
  const { found, onlyAs } = await requireAdmission(viewer, shareId);
  const { list } = found;
  const { seats } = await pupilsOf(db(), found.id);
  const shownName = shownNames(seats);
  const describe = (seat: Pupil) => ({ id: seat.id, name: shownName(nameOf(seat)) });
  const { bank = false } = wayOf(found);
  const seat = seats.find(({ deviceId, name }) => name !== null && viewer !== null && deviceId === viewer.id);
  const lengths = bank ? lengthsOf(list) : shortLengthsOf(list);
  return {
    id: found.id,
    shareId,
    name: list.name,
    className: found.name ?? "",
    wordCount: lengths.reduce((sum, { count }) => sum + count, 0),
    lengths,
    bank,
    yourName: seat ? describe(seat).name : (viewer?.name ?? ""),
    pupil: seat ? { ...describe(seat), done: await wordsDoneBy(seat, found) } : null,
    roster: seats
      .filter(({ onRoster }) => onRoster && !onlyAs)
      .map(describe)
      .sort((a, b) => a.name.localeCompare(b.name)),
    raceId: (await raceOn(found))?.id ?? null,
  };
}

/** By their whole name, or else by what this device is shown of it. */
function pupilCalled(pupils: Pupils, player: Viewer, nameKey: string): Pupil | undefined {
  const shownName = shownNames(pupils.seats);
  return (
    pupilNamed(pupils, nameKey) ??
    pupils.seats
      .filter(({ onRoster, deviceId }) => onRoster || deviceId === player.id)
      .find((seat) => nameKeyOf(shownName(nameOf(seat))) === nameKey)
  );
}

/** Undefined for a name that is new to the class. */
async function pupilFor(
  tx: Transaction,
  player: Viewer,
  pupils: Pupils,
  who: Who,
): Promise<Pupil | undefined> {
  if ("name" in who) return pupilCalled(pupils, player, requireName(who.name).nameKey);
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
  { found: { id, list }, onlyAs }: Admission,
  { handOver, ...who }: Who & { handOver: boolean },
  work: (tx: Transaction, seat: Pupil) => Promise<T>,
) =>
  commit({ player: player.id, lists: oneRow(list.id), matches: classAndRaces(id) }, async (tx) => {
    const found = await requireOpenClass(id, tx);
    const pupils = await pupilsOf(tx, id);
    const known = await pupilFor(tx, player, pupils, who);
    if (onlyAs && known?.id !== onlyAs) throw WITHDRAWN;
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
  const admission = await requireAdmission(player, shareId);
  const { id, list, week } = admission.found;
  const way = wayOf(admission.found);
  const pupil = await pupilFor(db(), player, await pupilsOf(db(), id), who);
  const played = pupil
    ? await findGames({ where: { seatId: pupil.id, weekId: week.id }, orderBy: { startedAt: "asc" } })
    : [];
  const earlier = played.flatMap(({ state }) => state.secret ?? []);
  const state = await drawUnmet(list, { bank: way.bank, language: way.language }, GUESS_LIMITS.easy, earlier);
  const source = await listSource(list, way);

  return asPupil(player, admission, who, async (tx, seat) => {
    const key = { seatId: seat.id, weekId: week.id };
    const where = { ...key, status: "playing" };
    const [open] = await findGames({ where, orderBy: { startedAt: "asc" } }, tx);
    if (open) {
      await tx.game.updateMany({
        where: { ...where, OR: [{ playerId: null }, { playerId: { not: player.id } }] },
        data: { playerId: player.id, revision: { increment: 1 } },
      });
      return { id: open.id };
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

export const startClassGame = (player: Viewer, shareId: string, who: Who & { handOver: boolean }) =>
  retryOnLostRow(() => startOrResume(player, shareId, who));

export async function joinClassRace(player: Viewer, shareId: string, who: Who) {
  const admission = await requireAdmission(player, shareId);
  const race = await raceOn(admission.found);
  if (!race) throw new Problem("BAD_REQUEST", "The race is over.");
  return asPupil(player, admission, { ...who, handOver: true }, async (tx, seat) => {
    await seatInRace(tx, race, player, nameOf(seat));
    return { id: race.id };
  });
}

/** "Not you?" It works in a closed class too. */
export async function leaveClass(viewer: Viewer | null, shareId: string): Promise<void> {
  const found = await db().match.findFirst({
    where: { kind: "class", OR: [{ id: shareId }, { link: shareId }] },
  });
  if (viewer && found)
    await commit({ player: viewer.id, matches: classAndRaces(found.id) }, (tx) =>
      clearDevice(tx, viewer, found.id),
    );
}
