// The way back to a class, for a device at which no pupil is now.
import { keep, recall } from "./device";

const LEFT = "class-left";
const LESSON_MS = 60 * 60_000;

/** The server keeps a renewed link from the devices that came by the old. */
export const keepClassLink = (classId: string, shareId: string) => keep(`class-link.${classId}`, shareId);

export const classPathOf = (classId: string) =>
  `/class/${recall<string>(`class-link.${classId}`) ?? classId}`;

export const noteClassLeft = (classId: string) => keep(LEFT, { classId, until: Date.now() + LESSON_MS });

/** After a device has been handed on, Back leads to games that have left it. */
export function classLeftLately(): string | null {
  const left = recall<{ classId: string; until: number }>(LEFT);
  return left && left.until > Date.now() ? classPathOf(left.classId) : null;
}
