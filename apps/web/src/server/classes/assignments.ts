// The lists that are set for a class, one after another.
import type { Assignment, Transaction, WordList } from "@jotto/database";
import type { Locale } from "@jotto/messages";
import { languageOf, type Language } from "@jotto/words/languages";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { settingsIn, type PlaySettings } from "@/server/games/settings";
import { secretsByLength } from "@/server/games/words";
import type { Variant } from "@/shared/choice";
import { requireUsableList } from "@/server/lists/starters";
import { newId } from "@/server/platform/ids";
import { now } from "@/server/platform/runtime";
import { DAY, shifted } from "@/server/platform/time";
import { changeClass, requireOwnClass, detachAccountGames, type StoredClass } from "./store";

/** A list that is set again this soon was taken away by mistake, and gets its own grid back. */
const RESUMED_WITHIN = 6 * DAY;

/** How a class plays its list. */
export type ClassSettings = Pick<PlaySettings, "englishGuesses" | "hideBank" | "clues"> &
  Pick<Variant, "bank"> & { readonly language?: Language };

const asStored = ({ bank, language, englishGuesses, hideBank, clues }: ClassSettings): PlaySettings => ({
  variant: { bank, language },
  englishGuesses,
  hideBank,
  clues,
});

export function classSettingsOf(assignment: Assignment | undefined): ClassSettings {
  const { variant, englishGuesses, hideBank, clues } = settingsIn(assignment);
  return { bank: variant?.bank, language: languageOf(variant?.language), englishGuesses, hideBank, clues };
}

/** Refuses an unplayable list when it is set, rather than when pupils try to play it. */
export const requirePlayable = async (teacher: Viewer, listId: string, { bank }: ClassSettings) =>
  secretsByLength(await requireUsableList(teacher, listId), { bank });

/** Ends the current assignment. An open game can still be finished, but is marked late and shown as "unfinished". */
export async function endAssignment(tx: Transaction, classId: string): Promise<void> {
  await tx.game.updateMany({
    where: { status: "playing", assignment: { classId, endedAt: null } },
    data: { late: true },
  });
  await tx.assignment.updateMany({ where: { classId, endedAt: null }, data: { endedAt: now() } });
}

/** The same list only changes how it is played, from each pupil's next word on. */
export async function assignList(
  tx: Transaction,
  { id: classId, assignments }: Pick<StoredClass, "id" | "assignments">,
  list: WordList,
  chosen: ClassSettings,
): Promise<void> {
  const settings = asStored(chosen);
  const number = (assignments[0]?.number ?? 0) + 1;
  const same = assignments.find(
    ({ listId, endedAt }) => listId === list.id && (!endedAt || endedAt > shifted(now(), -RESUMED_WITHIN)),
  );
  const isCurrent = same?.endedAt === null;
  if (!isCurrent) await endAssignment(tx, classId);
  await tx.assignment.deleteMany({ where: { classId, id: { not: same?.id }, games: { none: {} } } });
  if (same) {
    await tx.assignment.update({ where: { id: same.id }, data: { number, settings, endedAt: null } });
    await tx.game.updateMany({ where: { assignmentId: same.id, late: true }, data: { late: false } });
  } else {
    const data = {
      id: newId(),
      classId,
      number,
      listId: list.id,
      listName: list.name,
      settings,
      startedAt: now(),
    };
    await tx.assignment.create({ data });
  }
}

/** With no `locale`, the class keeps the one that it has. */
export async function setList(
  teacher: Viewer,
  classId: string,
  listId: string,
  { locale, ...settings }: ClassSettings & { locale?: Locale | null },
) {
  await requireOwnClass(teacher, classId);
  await requirePlayable(teacher, listId, settings);
  await changeClass(teacher, classId, async (tx, found) => {
    if (found.closedAt) throw new Problem("class-closed");
    await assignList(tx, found, await requireUsableList(teacher, listId, tx), settings);
    if (locale !== undefined) await tx.class.update({ where: { id: classId }, data: { locale } });
  });
}

export const deleteAssignment = (teacher: Viewer, classId: string, assignmentId: string) =>
  changeClass(teacher, classId, async (tx, { assignments }) => {
    const at = assignments.findIndex(({ id }) => id === assignmentId);
    if (at < 0) throw new Problem("no-such-results");
    if (at === 0) throw new Problem("results-are-latest");
    await detachAccountGames(tx, teacher.id, { assignmentId });
    await tx.assignment.delete({ where: { id: assignmentId } });
  });
