import { db, runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { presentList, QUOTA, requireOwnList } from "./store";

export async function listsOf(viewer: Viewer | null) {
  const rows = viewer?.name
    ? await db().wordList.findMany({ where: { ownerId: viewer.id }, orderBy: { createdAt: "desc" } })
    : [];
  return { lists: rows.map(presentList), quota: QUOTA };
}

export async function searchList(owner: Viewer, listId: string, query: string) {
  const { dictionaries, listWorkers } = runtime();
  const list = await requireOwnList(owner, listId);
  const matches = await listWorkers.run("search", {
    content: await dictionaries.content(list.dictionaryId),
    query,
  });
  return { ...presentList(list), matches };
}

export async function listAsText(owner: Viewer, listId: string) {
  const { dictionaries, listWorkers } = runtime();
  const { name, dictionaryId } = await requireOwnList(owner, listId);
  return { name, text: await listWorkers.run("asText", await dictionaries.content(dictionaryId)) };
}
