// A class, as its teacher and its pupils each reach it.
import type { Prisma, Transaction } from "@jotto/database";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { announceChange } from "@/server/platform/events";
import { db } from "@/server/platform/runtime";
import { commit, listsWhere, matchesWhere, oneRow } from "@/server/platform/transactions";

const include = { pupils: { orderBy: { id: "asc" } }, assignments: { orderBy: { number: "desc" } } } as const;

export type StoredClass = Prisma.ClassGetPayload<{ include: typeof include }>;

/** Another teacher's class looks just like one that does not exist. */
export async function requireOwnClass(
  teacher: Viewer,
  id: string,
  tx: Transaction = db(),
): Promise<StoredClass> {
  const found = await tx.class.findUnique({ where: { id, teacherId: teacher.id }, include });
  if (!found) throw new Problem("no-such-class");
  return found;
}

/**
 * A class that pupils can play in now. Its link lets anyone in. Once that has been renewed, a browser that a pupil is at
 * still gets in by the class's id, but only as that pupil.
 */
export async function requireOpenClass(viewer: Viewer | null, link: string) {
  const atThisDevice = { id: link, pupils: { some: { deviceId: viewer?.id ?? "" } } };
  const found = await db().class.findFirst({
    where: { OR: [{ link }, atThisDevice] },
    include: { assignments: { where: { endedAt: null }, include: { list: true } } },
  });
  if (!found) throw new Problem("class-link-withdrawn");
  if (found.closedAt) throw new Problem("class-has-closed");
  const [assignment] = found.assignments;
  if (!assignment?.list) throw new Problem("class-list-withdrawn");
  const { id, name, teacherId } = found;
  const pupils = await pupilsOf(db(), id);
  return { id, name, teacherId, assignment, list: assignment.list, pupils, hasLink: found.link === link };
}

export type OpenClass = Awaited<ReturnType<typeof requireOpenClass>>;

export const pupilsOf = (tx: Transaction, classId: string) =>
  tx.pupil.findMany({ where: { classId }, orderBy: { id: "asc" } });

/** A class is locked together with its races, in which its pupils have seats. */
export const locksOnClass = (id: string) => ({ classes: oneRow(id), matches: matchesWhere({ classId: id }) });

/** A teacher's change to their class, of which every screen in it is told. */
export const changeClass = <T>(
  teacher: Viewer,
  id: string,
  change: (tx: Transaction, found: StoredClass) => Promise<T>,
): Promise<T> =>
  commit(
    { player: teacher.id, lists: listsWhere({ ownerId: teacher.id }), ...locksOnClass(id) },
    async (tx) => {
      const found = await requireOwnClass(teacher, id, tx);
      await announceChange(tx, [teacher.id, ...found.pupils.map(({ deviceId }) => deviceId)]);
      return change(tx, found);
    },
  );

/** Call before deleting these games: a finished one that belongs to an account is kept, as a casual game. */
export async function detachAccountGames(tx: Transaction, teacherId: string, where: Prisma.GameWhereInput) {
  await tx.game.updateMany({
    where: { ...where, status: { not: "playing" }, player: { name: { not: null }, id: { not: teacherId } } },
    data: { kind: "casual", seatId: null, round: null, pupilId: null, assignmentId: null, misspellings: [] },
  });
}

/** A pupil's games, in lessons and in races. */
export const gamesOfPupils = (pupil: Prisma.PupilWhereInput) =>
  ({ OR: [{ pupil }, { seat: { pupil } }] }) satisfies Prisma.GameWhereInput;
