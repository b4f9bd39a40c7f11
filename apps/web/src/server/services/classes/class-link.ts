import { GUESS_LIMITS, lengthOf, newPlayerGame } from "@jotto/engine";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db, runtime } from "@/server/platform/runtime";
import { requireFitName } from "../accounts/names";
import type { Viewer } from "../accounts/sessions";
import { drawLength, listSource, rulesFor } from "../games/choice";
import { drawSecret } from "../games/secrets";
import { fromRow, insertGame } from "../games/store";
import { present } from "../games/view";
import { presentList, requireOwnList } from "../lists/store";

/** A link that is withdrawn never works again: sharing anew makes another. */
export async function setShared(owner: Viewer, listId: string, shared: boolean): Promise<void> {
  await requireOwnList(owner, listId);
  await db().wordList.updateMany({
    where: { id: listId, ...(shared && { shareId: null }) },
    data: { shareId: shared ? newId() : null },
  });
}

async function requireSharedList(shareId: string) {
  const list = await db().wordList.findUnique({ where: { shareId } });
  if (!list)
    throw new Problem("NOT_FOUND", "This class link has been withdrawn, or is mistyped. Ask for a new one.");
  return list;
}

export async function describeClass(viewer: Viewer | null, shareId: string) {
  const list = await requireSharedList(shareId);
  const { name, wordCount, lengths } = presentList(list);
  const last =
    viewer &&
    (await db().game.findFirst({
      where: { playerId: viewer.id, listId: list.id, kind: "class" },
      orderBy: { startedAt: "desc" },
    }));
  return { shareId, name, wordCount, lengths, yourName: last?.alias ?? viewer?.name ?? "" };
}

/** A pupil meets every word of the list before meeting any twice. */
export async function startClassGame(pupil: Viewer, shareId: string, name: string) {
  const list = await requireSharedList(shareId);
  const alias = requireFitName(name).name;
  const game = { playerId: pupil.id, kind: "class", alias, ...listSource(list) } as const;

  const played = await db().game.findMany({ where: game, orderBy: { startedAt: "asc" } });
  const thisRound = played.slice(played.length - (played.length % list.wordCount));
  const met = new Set(thisRound.map((row) => fromRow(row).state.secret ?? ""));
  const unmet = presentList(list).lengths.map(({ length, count }) => ({
    length,
    count: count - [...met].filter((word) => lengthOf(word) === length).length,
  }));

  const rules = rulesFor({ length: drawLength(unmet) }, GUESS_LIMITS.easy);
  const secret = drawSecret(await runtime().dictionaries.lexicon(game, rules), met);
  return present(await insertGame({ ...game, linkId: shareId, state: newPlayerGame(rules, secret) }));
}
