// A teacher makes a class, and in the end closes or deletes it.
import type { Class, Transaction } from "@jotto/database";
import type { Locale } from "@jotto/messages";
import { requireRoomToHost } from "@/server/accounts/allowance";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { kindOf } from "@/server/games/kind";
import { requireUsableList } from "@/server/lists/starters";
import { newCode } from "@/server/matches/codes";
import { newId } from "@/server/platform/ids";
import { db, now } from "@/server/platform/runtime";
import { commit } from "@/server/platform/transactions";
import { assignList, endAssignment, requirePlayable, type ClassSettings } from "./assignments";
import { enrol } from "./pupils";
import { requireRoster } from "./roster";
import { changeClass, detachAccountGames } from "./store";

const MOST_OPEN_CLASSES = 100;

type NewClass = ClassSettings & Record<"name" | "listId" | "roster", string> & { locale: Locale | null };

export async function createClass(teacher: Viewer, { name, listId, roster, locale, ...settings }: NewClass) {
  await requirePlayable(teacher, listId, settings);
  const names = await requireRoster(roster);
  const teacherId = teacher.id;
  return commit({ player: teacherId }, async (tx) => {
    if ((await tx.class.count({ where: { teacherId, closedAt: null } })) >= MOST_OPEN_CLASSES)
      throw new Problem("too-many-classes", { most: MOST_OPEN_CLASSES });
    await requireRoomToHost(tx, teacherId, false);
    const id = newId();
    const code = await newCode(tx);
    await tx.class.create({ data: { id, teacherId, name, locale, link: id, code, createdAt: now() } });
    await assignList(tx, { id, assignments: [] }, await requireUsableList(teacher, listId, tx), settings);
    await enrol(tx, { id, pupils: [] }, names);
    return { id, code };
  });
}

export const renameClass = (teacher: Viewer, id: string, name: string) =>
  changeClass(teacher, id, async (tx) => {
    await tx.class.update({ where: { id }, data: { name } });
  });

/** A race's code leads to its class. */
const racesWithCodes = (tx: Transaction, classId: string) =>
  tx.match.findMany({ where: { classId, code: { not: null } } });

/** The old code and link let nobody new in. Pupils carry on at the devices where they are. */
export const renewLink = (teacher: Viewer, classId: string) =>
  changeClass(teacher, classId, async (tx, { closedAt }) => {
    if (closedAt) throw new Problem("class-closed");
    for (const { id } of await racesWithCodes(tx, classId))
      await tx.match.update({ where: { id }, data: { code: await newCode(tx) } });
    const data = { code: await newCode(tx), link: newId() };
    await tx.class.update({ where: { id: classId }, data });
    return { code: data.code, shareId: data.link };
  });

/** Closes a locked class for good, and its races. */
export async function closeLockedClass(tx: Transaction, id: string): Promise<void> {
  await tx.class.updateMany({ where: { id, closedAt: null }, data: { closedAt: now(), code: null } });
  await endAssignment(tx, id);
  for (const race of await racesWithCodes(tx, id)) await kindOf(race).match?.close?.(tx, race);
}

export const closeClass = (teacher: Viewer, id: string) =>
  changeClass(teacher, id, (tx) => closeLockedClass(tx, id));

/** Deletes a locked class, and with it its pupils, results and races. */
export async function deleteLockedClass(tx: Transaction, { id: classId, teacherId }: Class): Promise<void> {
  await detachAccountGames(tx, teacherId, { OR: [{ pupil: { classId } }, { seat: { match: { classId } } }] });
  await tx.class.delete({ where: { id: classId } });
}

export const deleteClass = (teacher: Viewer, id: string) => changeClass(teacher, id, deleteLockedClass);

export async function classesOf(viewer: Viewer | null) {
  if (!viewer?.name) return [];
  const classes = await db().class.findMany({
    where: { teacherId: viewer.id },
    orderBy: { createdAt: "desc" },
    include: { assignments: { orderBy: { number: "desc" }, take: 1 }, _count: { select: { pupils: true } } },
  });
  return classes.map(({ id, name, closedAt, assignments: [latest], _count }) => ({
    id,
    name,
    open: !closedAt,
    listId: latest?.listId ?? null,
    listName: latest?.listId ? latest.listName : null,
    pupils: _count.pupils,
  }));
}
