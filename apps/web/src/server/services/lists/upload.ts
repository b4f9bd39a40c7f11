import type { ReadOptions } from "@jotto/words/reader";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { now, runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { writeWithinQuota } from "./store";

/** Reads a word file. With a name it is also saved as a list; without one, nothing is kept. */
export async function uploadList(
  owner: Viewer,
  bytes: Uint8Array,
  { name, ...options }: ReadOptions & { name?: string },
) {
  const reading = await runtime().listWorkers.run("read", { bytes, options });
  if (!reading.ok) throw new Problem("BAD_REQUEST", reading.message);
  if (name === undefined) return { preview: reading.preview, listId: null };

  const id = newId();
  await writeWithinQuota(owner.id, reading.list, (tx, columns) =>
    tx.wordList.create({ data: { id, ownerId: owner.id, name, createdAt: now(), ...columns } }),
  );
  return { preview: reading.preview, listId: id };
}
