// A pupil's two pictures keep classmates out of their name. They are no password: the teacher can read them.
import type { Pupil, Transaction } from "@jotto/database";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { announceChange } from "@/server/platform/events";
import { now } from "@/server/platform/runtime";
import { HOUR, shifted } from "@/server/platform/time";
import { oneRow, withLocks } from "@/server/platform/transactions";
import { takeOffDevice } from "./devices";
import { requirePupil } from "./pupils";
import { changeClass } from "./store";

export const PICTURES = [
  ...(["cat", "dog", "rabbit", "fish", "bird", "turtle", "snail", "apple"] as const),
  ...(["carrot", "cake", "star", "sun", "house", "car", "rocket", "boat"] as const),
];

export type Picture = (typeof PICTURES)[number];

/** There are 120 pairs, so guessing one takes about twelve hours. */
const WRONG_TRIES = { most: 5, within: HOUR };

/** In either order. */
const isPair = (pupil: Pupil, pictures?: readonly Picture[]) =>
  pupil.pictures.every((picture) => pictures?.some((given) => given === picture));

const recentWrongTries = ({ wrongTries, lastWrongAt }: Pupil) =>
  lastWrongAt && lastWrongAt > shifted(now(), -WRONG_TRIES.within) ? wrongTries : 0;

export const isLockedOut = (pupil: Pupil): boolean => recentWrongTries(pupil) >= WRONG_TRIES.most;

/** Why this browser may not take this name, or null if it may. */
export function refusalToTakeName(
  pupil: Pupil,
  playerId: string,
  pictures?: readonly Picture[],
): Problem | null {
  if (pupil.deviceId === playerId) return null;
  if (pupil.pictures.length === 0)
    return (pupil.firstDeviceId ?? playerId) === playerId ? null : new Problem("name-on-another-device");
  if (!pictures) return new Problem("pictures-needed");
  if (isLockedOut(pupil)) return new Problem("pictures-locked");
  return isPair(pupil, pictures) ? null : new Problem("wrong-pictures");
}

/** Judges a try, and counts a wrong one. It has a commit of its own, since a refusal would roll the count back. */
export async function requireRightPictures(
  { id, classId }: Pupil,
  playerId: string,
  pictures?: readonly Picture[],
) {
  const refusal = await withLocks({ player: null, classes: oneRow(classId) }, async (tx) => {
    const pupil = await tx.pupil.findUniqueOrThrow({ where: { id }, include: { class: true } });
    const refusal = refusalToTakeName(pupil, playerId, pictures);
    if (refusal?.reason !== "wrong-pictures") return refusal;
    const data = { wrongTries: recentWrongTries(pupil) + 1, lastWrongAt: now() };
    await tx.pupil.update({ where: { id }, data });
    await announceChange(tx, [pupil.class.teacherId]);
    return refusal;
  });
  if (refusal) throw refusal;
}

/** For a pupil who has been let in. Pictures that they have already are never replaced. */
export async function storePictures(
  tx: Transaction,
  pupil: Pupil,
  pictures?: readonly Picture[],
): Promise<void> {
  if (!pictures) return;
  const data = pupil.pictures.length === 0 ? { pictures: [...pictures] } : { wrongTries: 0 };
  await tx.pupil.updateMany({ where: { id: pupil.id }, data });
}

/** The name is then as new, and at no device: whoever is at it may be the trouble. */
export const resetPictures = (teacher: Viewer, classId: string, pupilId: string) =>
  changeClass(teacher, classId, async (tx, { pupils }) => {
    await takeOffDevice(tx, requirePupil(pupils, pupilId));
    await tx.pupil.update({
      where: { id: pupilId },
      data: { pictures: [], firstDeviceId: null, wrongTries: 0 },
    });
  });
