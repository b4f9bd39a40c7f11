// A teacher makes a class, sets its lists, and in the end closes or deletes it.
import type { Match, Transaction, WordList } from "@jotto/database";
import { languageOf, type Language } from "@jotto/words/languages";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db, now } from "@/server/platform/runtime";
import { commit, listsWhere, matchesWhere } from "@/server/platform/transactions";
import type { Viewer } from "../../accounts/sessions";
import { settingsOf, type MatchSettings } from "../../games/match-settings";
import { secretsByLength, type Variant } from "../../games/words";
import { requireOwnList } from "../../lists/store";
import { newCode } from "../../matches/codes";
import { createMatch } from "../../matches/life";
import { closeRoom } from "../race/rounds";
import { enrol } from "./pupils";
import { changeClass, requireOwnClass, spareAccountsGames } from "./store";

const MOST_OPEN_CLASSES = 100;

/** How a class plays its list. */
export type Way = Pick<MatchSettings, "englishGuesses" | "hideBank" | "clues"> &
  Pick<Variant, "bank"> & { readonly language?: Language };

const settingsFor = ({ bank, language, englishGuesses, hideBank, clues }: Way): MatchSettings => ({
  variant: { bank, language },
  englishGuesses,
  hideBank,
  clues,
});

export function wayOf(match: Parameters<typeof settingsOf>[0]): Way {
  const { variant, englishGuesses, hideBank, clues } = settingsOf(match);
  return { bank: variant?.bank, language: languageOf(variant?.language), englishGuesses, hideBank, clues };
}

/** Refused now, and not with the pupils waiting. */
const requirePlayable = async (teacher: Viewer, listId: string, { bank }: Way) =>
  secretsByLength(await requireOwnList(teacher, listId), { bank });

const beginWeek = (tx: Transaction, matchId: string, number: number, list: WordList) =>
  tx.week.create({
    data: { id: newId(), matchId, number, listId: list.id, listName: list.name, startedAt: now() },
  });

async function insertClass(
  tx: Transaction,
  list: WordList,
  { name, code }: { name: string; code: string },
  way: Way,
) {
  const [id, hostId] = [newId(), list.ownerId];
  if ((await tx.match.count({ where: { hostId, kind: "class", status: "playing" } })) >= MOST_OPEN_CLASSES)
    throw new Problem(
      "BAD_REQUEST",
      `An account has up to ${MOST_OPEN_CLASSES} open classes. Close one to make room.`,
    );
  await createMatch(tx, {
    id,
    kind: "class",
    hostId,
    listId: list.id,
    name,
    code,
    link: id,
    settings: settingsFor(way),
  });
  await beginWeek(tx, id, 1, list);
  return id;
}

export async function createClass(
  teacher: Viewer,
  { name, listId, roster, ...way }: Way & Record<"name" | "listId" | "roster", string>,
) {
  await requirePlayable(teacher, listId, way);
  const code = await newCode();
  return commit({ player: teacher.id }, async (tx) => {
    const id = await insertClass(tx, await requireOwnList(teacher, listId, tx), { name, code }, way);
    await enrol(tx, { id, seats: [] }, roster);
    return { id, code };
  });
}

/** A race's code leads to its class, so that goes too. */
export async function closeClasses(tx: Transaction, ids: string[]): Promise<void> {
  await tx.match.updateMany({ where: { id: { in: ids } }, data: { status: "finished", code: null } });
  for (const race of await tx.match.findMany({ where: { classId: { in: ids }, code: { not: null } } }))
    await closeRoom(tx, race);
}

/** The old code and link let nobody new in. Pupils carry on at the devices where they are. */
export const renewLink = (teacher: Viewer, classId: string) =>
  changeClass(teacher, classId, async (tx, { status }) => {
    if (status !== "playing") throw new Problem("BAD_REQUEST", "This class is closed.");
    for (const { id } of await tx.match.findMany({ where: { classId, code: { not: null } } }))
      await tx.match.update({ where: { id }, data: { code: await newCode(tx) } });
    const [code, link] = [await newCode(tx), newId()];
    await tx.match.update({ where: { id: classId }, data: { code, link } });
    return { code, shareId: link };
  });

/** The short way: a class with no roster, named after its list. Withdrawing closes every class that is on the list. */
export async function setShared(
  owner: Viewer,
  listId: string,
  shared: boolean,
  bank?: boolean,
): Promise<void> {
  if (shared) await requirePlayable(owner, listId, { bank });
  const code = await newCode();
  const locks = {
    player: owner.id,
    lists: listsWhere({ id: listId }),
    matches: matchesWhere({ hostId: owner.id, OR: [{ listId }, { class: { listId } }] }),
  };
  await commit(locks, async (tx) => {
    const list = await requireOwnList(owner, listId, tx);
    const ids = list.matches.map(({ id }) => id);
    if (!shared) return closeClasses(tx, ids);
    if (!ids[0]) return void (await insertClass(tx, list, { name: list.name, code }, { bank }));
    const settings = settingsFor({
      ...wayOf(await requireOwnClass(owner, ids[0], tx)),
      ...(bank !== undefined && { bank }),
    });
    await tx.match.update({ where: { id: ids[0] }, data: { settings } });
  });
}

/** Another list begins another week. The same list only changes how it is played, from each pupil's next word on. */
export async function setList(teacher: Viewer, classId: string, listId: string, way: Way): Promise<void> {
  await requireOwnClass(teacher, classId);
  await requirePlayable(teacher, listId, way);
  await changeClass(teacher, classId, async (tx, { status, weeks: [last] }) => {
    if (status !== "playing") throw new Problem("BAD_REQUEST", "This class is closed.");
    const list = await requireOwnList(teacher, listId, tx);
    await tx.match.update({
      where: { id: classId },
      data: { listId, settings: settingsFor(way), movedAt: now() },
    });
    if (last?.listId === listId) return;
    await tx.week.deleteMany({ where: { matchId: classId, games: { none: {} } } });
    await beginWeek(tx, classId, (last?.number ?? 0) + 1, list);
  });
}

export const renameClass = (teacher: Viewer, classId: string, name: string) =>
  changeClass(
    teacher,
    classId,
    async (tx) => void (await tx.match.update({ where: { id: classId }, data: { name } })),
  );

export const deleteWeek = (teacher: Viewer, classId: string, weekId: string) =>
  changeClass(teacher, classId, async (tx, found) => {
    const at = found.weeks.findIndex(({ id }) => id === weekId);
    if (at < 0) throw new Problem("NOT_FOUND", "There are no such results.");
    if (at === 0)
      throw new Problem(
        "BAD_REQUEST",
        "Only an earlier list’s results can be deleted. Set the next list first.",
      );
    await spareAccountsGames(tx, found, { weekId });
    await tx.week.delete({ where: { id: weekId } });
  });

export const closeClass = (teacher: Viewer, classId: string) =>
  changeClass(teacher, classId, (tx) => closeClasses(tx, [classId]));

/** Deletes a locked class. Its races hold its pupils' names too. */
export async function eraseClass(tx: Transaction, found: Match): Promise<void> {
  const match = { OR: [{ id: found.id }, { classId: found.id }] };
  await spareAccountsGames(tx, found, { seat: { match } });
  await tx.match.deleteMany({ where: match });
}

export const deleteClass = (teacher: Viewer, classId: string) => changeClass(teacher, classId, eraseClass);

export async function classesOf(viewer: Viewer | null) {
  if (!viewer?.name) return [];
  const classes = await db().match.findMany({
    where: { kind: "class", hostId: viewer.id },
    orderBy: { createdAt: "desc" },
    include: { list: { select: { name: true } }, _count: { select: { seats: true } } },
  });
  return classes.map(({ id, name, status, listId, list, _count }) => ({
    id,
    name: name ?? "",
    open: status === "playing",
    listId,
    listName: list?.name ?? null,
    pupils: _count.seats,
  }));
}
