// A class is one match for as long as it lasts. A pupil is a seat in it, known by name, and each list has a week.
import type { Prisma, Transaction } from "@jotto/database";
import { announceChange } from "@/server/platform/events";
import { Problem } from "@/server/platform/problem";
import { db } from "@/server/platform/runtime";
import { commit, listsWhere, matchesWhere } from "@/server/platform/transactions";
import type { Viewer } from "../../accounts/sessions";

const include = { list: true, seats: true, weeks: { orderBy: { number: "desc" } } } as const;

export type StoredClass = Prisma.MatchGetPayload<{ include: typeof include }>;

/** Another teacher's class looks just like one that does not exist. */
export async function requireOwnClass(
  teacher: Viewer,
  id: string,
  tx: Transaction = db(),
): Promise<StoredClass> {
  const found = await tx.match.findUnique({ where: { id, hostId: teacher.id, kind: "class" }, include });
  if (!found) throw new Problem("NOT_FOUND", "There is no such class.");
  return found;
}

export const WITHDRAWN = new Problem(
  "NOT_FOUND",
  "This class link has been withdrawn, or is mistyped. Ask for a new one.",
);

/** A class that pupils can play in now. */
export async function requireOpenClass(id: string, tx: Transaction = db()) {
  const found = await tx.match.findUnique({
    where: { id, kind: "class" },
    include: { list: true, weeks: { ...include.weeks, take: 1 } },
  });
  if (found?.status !== "playing") throw WITHDRAWN;
  const {
    list,
    weeks: [week],
  } = found;
  if (!list || !week)
    throw new Problem(
      "NOT_FOUND",
      "This class’s list has been withdrawn. Ask your teacher for the next one.",
    );
  return { ...found, list, week };
}

export type OpenClass = Awaited<ReturnType<typeof requireOpenClass>>;

/**
 * Its link lets anyone into a class. Once that has been renewed, a browser that a pupil is at still gets in by the
 * class's id, but `onlyAs` that pupil.
 */
export async function requireAdmission(viewer: Viewer | null, shareId: string) {
  const linked = await db().match.findUnique({ where: { link: shareId }, select: { id: true } });
  if (linked) return { found: await requireOpenClass(linked.id), onlyAs: null };
  const seat = viewer && (await db().seat.findFirst({ where: { matchId: shareId, deviceId: viewer.id } }));
  if (!seat) throw WITHDRAWN;
  return { found: await requireOpenClass(shareId), onlyAs: seat.id };
}

export type Admission = Awaited<ReturnType<typeof requireAdmission>>;

/** A class is locked together with its races, in which its pupils have seats too. */
export const classAndRaces = (id: string) => matchesWhere({ OR: [{ id }, { classId: id }] });

const tellClass = (tx: Transaction, { hostId, seats }: StoredClass) =>
  announceChange(tx, [hostId, ...seats.map(({ deviceId }) => deviceId)]);

/** A teacher's change to their class, of which every screen in it is told. */
export const changeClass = <T>(
  teacher: Viewer,
  id: string,
  change: (tx: Transaction, found: StoredClass) => Promise<T>,
): Promise<T> =>
  commit(
    { player: teacher.id, lists: listsWhere({ ownerId: teacher.id }), matches: classAndRaces(id) },
    async (tx) => {
      const found = await requireOwnClass(teacher, id, tx);
      await tellClass(tx, found);
      return change(tx, found);
    },
  );

/** For games that are about to be deleted: one in an account's history stays there, as a game played alone. */
export async function spareAccountsGames(
  tx: Transaction,
  { hostId }: Pick<StoredClass, "hostId">,
  where: Prisma.GameWhereInput,
): Promise<void> {
  await tx.game.updateMany({
    where: {
      ...where,
      status: { not: "playing" },
      player: { name: { not: null }, id: { not: hostId ?? "" } },
    },
    data: { kind: "casual", seatId: null, weekId: null, round: null, misspellings: [] },
  });
}
