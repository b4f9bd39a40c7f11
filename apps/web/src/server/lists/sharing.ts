// A link from which a colleague takes a copy of their own. A ready list's id is such a link too.
import type { Viewer } from "@/server/accounts/sessions";
import { Problem } from "@/shared/problem";
import { newId } from "@/server/platform/ids";
import { db, now, runtime } from "@/server/platform/runtime";
import { commit, oneRow, retryOnLostRow } from "@/server/platform/transactions";
import { describeStarter, starterWith, storedStarter } from "./starters";
import { lengthsOf, requireOwnList, workersFor, writeWithinQuota } from "./store";

/** A link that is withdrawn never works again: sharing anew makes another. */
export const setListShared = (owner: Viewer, id: string, shared: boolean) =>
  commit({ player: owner.id, lists: oneRow(id) }, async (tx) => {
    const list = await requireOwnList(owner, id, tx);
    const shareId = shared ? (list.shareId ?? newId()) : null;
    await tx.wordList.update({ where: { id }, data: { shareId } });
    return { shareId };
  });

const readShared = (shareId: string) =>
  retryOnLostRow(async () => {
    const starter = starterWith(shareId);
    const list = await (starter
      ? storedStarter(starter)
      : db().wordList.findFirst({ where: { shareId, owner: { banned: false } } }));
    if (!list) throw new Problem("list-not-shared");
    return { list, content: await runtime().dictionaries.content(list.dictionaryId) };
  });

/** It names nobody. */
export async function getSharedList(shareId: string) {
  const starter = starterWith(shareId);
  if (starter) {
    const { name, wordCount, lengths, ...ready } = describeStarter(starter);
    return {
      shareId,
      name,
      wordCount,
      lengths,
      ready,
      entries: starter.clues.map(([word, clue]) => ({ word, clue })),
    };
  }
  const { list, content } = await readShared(shareId);
  const { words, clues } = await workersFor(content).run("search", { content, query: "" });
  const entries = words.map((word, at) => ({ word, clue: clues[at] ?? "" }));
  return {
    shareId,
    name: list.name,
    wordCount: list.wordCount,
    lengths: lengthsOf(list),
    ready: null,
    entries,
  };
}

export async function copyList(owner: Viewer, shareId: string) {
  const { list, content } = await readShared(shareId);
  const { name, wordCount, clueCount, plainLetters } = list;
  const listId = newId();
  const words = { content, wordCount, clueCount, plainLetters, lengths: lengthsOf(list) };
  return writeWithinQuota(owner.id, words, async (tx, columns) => {
    await tx.wordList.create({ data: { id: listId, ownerId: owner.id, name, createdAt: now(), ...columns } });
    return { listId };
  });
}
