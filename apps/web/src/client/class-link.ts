// The way back to a class, for a device at which no pupil is now.
import { writeStored, readStored } from "./storage";

const LEFT = "class-left";
const LESSON_MS = 60 * 60_000;

/** Stored here, since the server does not tell a renewed link to devices that came by the old one. */
export const storeClassLink = (classId: string, shareId: string) =>
  writeStored(`class-link.${classId}`, shareId);

export const classPathOf = (classId: string) =>
  `/class/${readStored<string>(`class-link.${classId}`) ?? classId}`;

export const noteClassLeft = (classId: string) =>
  writeStored(LEFT, { classId, until: Date.now() + LESSON_MS });

/** After a device has been handed on, Back leads to games that have left it. */
export function classLeftLately(): string | null {
  const left = readStored<{ classId: string; until: number }>(LEFT);
  return left && left.until > Date.now() ? classPathOf(left.classId) : null;
}
