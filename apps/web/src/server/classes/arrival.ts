// The pupil's side: say who you are, and hand the device on.
import type { Match, Pupil, Transaction } from "@jotto/database";
import { nameKeyOf } from "@jotto/database/accounts";
import { languageOf } from "@jotto/words/languages";
import { requireInoffensiveName } from "@/server/accounts/names";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { lengthsOf, shortLengthsOf } from "@/server/lists/store";
import { isPresent } from "@/server/matches/presence";
import { announceChange } from "@/server/platform/events";
import { db, now } from "@/server/platform/runtime";
import { MINUTE, shifted } from "@/server/platform/time";
import { commit, listsWhere, oneRow } from "@/server/platform/transactions";
import { classSettingsOf } from "./assignments";
import { clearDevice, placeAt } from "./devices";
import { storePictures, refusalToTakeName, requireRightPictures, type Picture } from "./pictures";
import { progressOf } from "./progress";
import { nameOf, shownNames } from "./pupil-names";
import { addPupils, pupilNamed, requirePupil } from "./pupils";
import { LONGEST_NAME, requirePupilName } from "./roster";
import { locksOnClass, pupilsOf, requireOpenClass } from "./store";

/** A name that was typed, one that was tapped, or whoever played an earlier game. */
export type Who = ({ name: string } | { pupilId: string } | { after: string }) & {
  pictures?: readonly Picture[];
};

/** A race whose teacher has been away for this long no longer calls the pupils from their words. */
const RACE_FORGOTTEN_AFTER = 2 * MINUTE;

/** The race that a class's pupils are asked to join now. */
export async function getJoinableRace(classId: string): Promise<Match | null> {
  const race = await db().match.findFirst({ where: { classId }, orderBy: { createdAt: "desc" } });
  if (!race || race.status === "finished") return null;
  const isLive = race.status === "playing" || race.movedAt > shifted(now(), -RACE_FORGOTTEN_AFTER);
  return isLive || (await isPresent(race.id, race.hostId, RACE_FORGOTTEN_AFTER)) ? race : null;
}

export async function describeClass(viewer: Viewer | null, link: string) {
  const found = await requireOpenClass(viewer, link);
  const { list, pupils } = found;
  const shownName = shownNames(pupils);
  const describe = (pupil: Pupil) => ({
    id: pupil.id,
    name: shownName(nameOf(pupil)),
    hasPictures: pupil.pictures.length > 0,
  });
  const here = pupils.find(({ deviceId, name }) => name !== null && deviceId === viewer?.id);
  const { bank = false, language } = classSettingsOf(found.assignment);
  const lengths = bank ? lengthsOf(list) : shortLengthsOf(list);
  const wordCount = lengths.reduce((sum, { count }) => sum + count, 0);
  return {
    id: found.id,
    shareId: link,
    name: list.name,
    className: found.name,
    wordCount,
    lengths,
    bank,
    language: languageOf(language),
    pupil: here ? { ...describe(here), ...(await progressOf(here, found, wordCount)) } : null,
    roster: pupils
      .filter(({ onRoster }) => onRoster && found.hasLink)
      .map(describe)
      .sort((a, b) => a.name.localeCompare(b.name)),
    raceId: (await getJoinableRace(found.id))?.id ?? null,
  };
}

/** By their whole name, or else by what this device is shown of it. */
function pupilCalled(pupils: Pupil[], player: Viewer, nameKey: string): Pupil | undefined {
  const shownName = shownNames(pupils);
  return (
    pupilNamed(pupils, nameKey) ??
    pupils
      .filter(({ onRoster, deviceId }) => onRoster || deviceId === player.id)
      .find((pupil) => nameKeyOf(shownName(nameOf(pupil))) === nameKey)
  );
}

/** Undefined for a name that is new to the class. */
async function findPupil(
  tx: Transaction,
  pupils: Pupil[],
  player: Viewer,
  who: Who,
): Promise<Pupil | undefined> {
  if ("name" in who) return pupilCalled(pupils, player, requirePupilName(who.name).nameKey);
  if ("pupilId" in who) return requirePupil(pupils, who.pupilId);
  const game = await tx.game.findUnique({ where: { id: who.after, playerId: player.id } });
  if (!game) throw new Problem("game-left-device");
  return requirePupil(pupils, game.pupilId ?? "");
}

/** Checks the link and the pictures, before any word is drawn. */
export async function admitPupil(player: Viewer, link: string, who: Who) {
  const found = await requireOpenClass(player, link);
  const pupil = await findPupil(db(), found.pupils, player, who);
  const isHere = pupil?.deviceId === player.id;
  if (!found.hasLink && !isHere) throw new Problem("class-link-withdrawn");
  if (pupil && !isHere) await requireRightPictures(pupil, player.id, who.pictures);
  return { player, who, found, pupil };
}

/** Puts the pupil at this device, and then does `work` for them. */
export const asPupil = <T>(
  { player, who, found }: Awaited<ReturnType<typeof admitPupil>>,
  { handOver }: { handOver: boolean },
  work: (tx: Transaction, pupil: Pupil) => Promise<T>,
) =>
  commit(
    {
      player: player.id,
      lists: listsWhere({ id: found.list.id, ownerId: found.teacherId }),
      ...locksOnClass(found.id),
    },
    async (tx) => {
      if (!(await tx.class.count({ where: { id: found.id, closedAt: null } })))
        throw new Problem("class-has-closed");
      const pupils = await pupilsOf(tx, found.id);
      const known = await findPupil(tx, pupils, player, who);
      const [pupil] = known
        ? [known]
        : await addPupils(
            tx,
            { ...found, pupils },
            "name" in who ? [requireInoffensiveName(who.name, LONGEST_NAME)] : [],
          );
      if (!pupil) throw new Error("No pupil was made.");
      // Somebody else may have taken the name since it was checked.
      const refusal = refusalToTakeName(pupil, player.id, who.pictures);
      if (refusal) throw refusal;
      await storePictures(tx, pupil, who.pictures);
      if (handOver) await clearDevice(tx, player, found.id, pupil);
      if (pupil.deviceId !== player.id) await placeAt(tx, pupil, player.id);
      await announceChange(tx, [found.teacherId]);
      return work(tx, pupil);
    },
  );

/** Sets the pictures of the pupil at this device, if they have none yet. */
export async function choosePictures(viewer: Viewer | null, link: string, pictures: readonly Picture[]) {
  const { id: classId, teacherId } = await requireOpenClass(viewer, link);
  await commit({ player: viewer?.id ?? null, classes: oneRow(classId) }, async (tx) => {
    const pupil = await tx.pupil.findFirst({ where: { classId, deviceId: viewer?.id ?? "" } });
    if (!pupil) throw new Problem("no-pupil-here");
    await storePictures(tx, pupil, pictures);
    await announceChange(tx, [teacherId]);
  });
}

/** Takes the pupil off this device, for the "Not you?" button. It works in a closed class too. */
export async function leaveClass(viewer: Viewer | null, link: string): Promise<void> {
  const found = await db().class.findFirst({ where: { OR: [{ id: link }, { link }] } });
  if (!viewer || !found) return;
  await commit({ player: viewer.id, ...locksOnClass(found.id) }, async (tx) => {
    await clearDevice(tx, viewer, found.id);
    await announceChange(tx, [found.teacherId]);
  });
}
