import { isLetters, lengthOf, MAX_LENGTH, MIN_LENGTH, normalise, type Spelling } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { db, runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { releaseVersion, requireOwnList, writeWithinQuota } from "./store";

function requireFitWord(text: string, spelling: Spelling): void {
  const word = normalise(text, spelling);
  if (isLetters(word) && lengthOf(word) >= MIN_LENGTH && lengthOf(word) <= MAX_LENGTH) return;
  throw new Problem(
    "BAD_REQUEST",
    `“${text}” is not a word of ${MIN_LENGTH} to ${MAX_LENGTH} letters, so nothing was added.`,
  );
}

export async function editWords(
  owner: Viewer,
  listId: string,
  { add, remove }: { add: string[]; remove: string[] },
) {
  const { dictionaries, listWorkers } = runtime();
  const { dictionaryId, wordCount } = await requireOwnList(owner, listId);
  const content = await dictionaries.content(dictionaryId);
  const spelling = await listWorkers.run("spellingOf", content);
  for (const word of add) requireFitWord(word, spelling);

  const edited = await listWorkers.run("edit", { content, add, remove });
  if (edited.wordCount === 0)
    throw new Problem("BAD_REQUEST", "A list needs a word. Delete the list instead.");
  await writeWithinQuota(owner.id, edited, async (tx, data) => {
    const { count } = await tx.wordList.updateMany({ where: { id: listId, dictionaryId }, data });
    if (count === 0) throw new Problem("CONFLICT", "The list was just changed elsewhere. Try again.");
  });
  await releaseVersion(dictionaryId);
  return { change: edited.wordCount - wordCount };
}

export async function renameList(owner: Viewer, listId: string, name: string): Promise<void> {
  await requireOwnList(owner, listId);
  await db().$transaction([
    db().wordList.updateMany({ where: { id: listId }, data: { name } }),
    db().game.updateMany({ where: { listId }, data: { listName: name } }),
  ]);
}

export async function deleteList(owner: Viewer, listId: string): Promise<void> {
  const { dictionaryId } = await requireOwnList(owner, listId);
  await db().wordList.deleteMany({ where: { id: listId } });
  await releaseVersion(dictionaryId);
}
