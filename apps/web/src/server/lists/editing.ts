import { lettering, MAX_BANK_LENGTH, MIN_LENGTH, narrow, normalise, type Spelling } from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import { describeLabel, describeReport } from "@jotto/messages/reader";
import type { ReadOptions } from "@jotto/words/reader";
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { newId } from "@/server/platform/ids";
import { now } from "@/server/platform/runtime";
import { classesWhere, commit, listsWhere, matchesWhere } from "@/server/platform/transactions";
import type { Edit } from "@/server/platform/workers/list-tasks";
import {
  MOST_IN_A_BANK,
  readOwnList,
  releaseVersion,
  requireOwnList,
  unreadableFile,
  workersFor,
  writeWithinQuota,
} from "./store";

/** Reads a word file. With a name it is also saved as a list; without one, nothing is kept. */
export async function uploadList(
  t: Translator,
  owner: Viewer,
  bytes: Uint8Array,
  { name, ...options }: ReadOptions & { name?: string },
) {
  const reading = await workersFor(bytes).run("read", {
    bytes,
    options: { ...options, picture: name === undefined },
  });
  if (!reading.ok) throw unreadableFile(reading);
  const preview = {
    ...describeReport(t, reading.report),
    ...reading.figures,
    picture: reading.picture.map((part) => ({ ...part, name: describeLabel(t, part.name) })),
    bankLimit: MOST_IN_A_BANK,
  };
  if (name === undefined || !reading.list) return { preview, listId: null };

  if (reading.list.wordCount === 0) throw new Problem("no-words-taken");
  const id = newId();
  return writeWithinQuota(owner.id, reading.list, async (tx, columns) => {
    await tx.wordList.create({ data: { id, ownerId: owner.id, name, createdAt: now(), ...columns } });
    return { preview, listId: id };
  });
}

function requireValidWord(text: string, spelling: Spelling): void {
  const word = normalise(text, spelling);
  const { isLetters, lengthOf } = lettering(spelling);
  if (isLetters(word) && lengthOf(word) >= MIN_LENGTH && lengthOf(word) <= MAX_BANK_LENGTH) return;
  if (/\s/.test(word)) throw new Problem("several-words", { word: text });
  throw new Problem("unfit-word", { word: text, least: MIN_LENGTH, most: MAX_BANK_LENGTH });
}

export async function editWords(owner: Viewer, listId: string, { add: typed, remove, change }: Edit) {
  const { list, content } = await readOwnList(owner, listId);
  const listWorkers = workersFor(content);
  const { dictionaryId, wordCount } = list;
  const spelling = await listWorkers.run("spellingOf", content);
  const add = typed.map((word) => narrow(word));
  for (const word of [...add, ...change.flatMap(({ to }) => to ?? [])]) requireValidWord(word, spelling);

  const { list: edited, clash } = await listWorkers.run("edit", { content, add, remove, change });
  if (clash) throw new Problem("already-listed", { word: clash });
  if (edited.wordCount === 0) throw new Problem("list-left-empty");
  const result = await writeWithinQuota(owner.id, edited, async (tx, data) => {
    const { count } = await tx.wordList.updateMany({ where: { id: listId, dictionaryId }, data });
    if (count === 0) throw new Problem("list-changed");
    return { change: edited.wordCount - wordCount };
  });
  await releaseVersion(dictionaryId);
  return result;
}

/** These change the list's games too, and so lock the classes and matches that those belong to. */
const locksOn = (owner: Viewer, listId: string) => ({
  player: owner.id,
  lists: listsWhere({ id: listId, ownerId: owner.id }),
  classes: classesWhere({ teacherId: owner.id, assignments: { some: { listId } } }),
  matches: matchesWhere({ hostId: owner.id, listId }),
});

export const renameList = (owner: Viewer, listId: string, name: string) =>
  commit(locksOn(owner, listId), async (tx) => {
    await requireOwnList(owner, listId, tx);
    const renamed = { updateMany: { where: {}, data: { listName: name } } };
    await tx.wordList.update({ where: { id: listId }, data: { name, games: renamed, assignments: renamed } });
  });

export async function deleteList(owner: Viewer, listId: string): Promise<void> {
  const { dictionaryId } = await requireOwnList(owner, listId);
  await commit(locksOn(owner, listId), async (tx) => {
    await requireOwnList(owner, listId, tx);
    await tx.wordList.delete({ where: { id: listId } });
  });
  await releaseVersion(dictionaryId);
}
