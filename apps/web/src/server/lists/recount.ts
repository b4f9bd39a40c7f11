// The lists of earlier releases, whose letters were counted in other ways.
import type { WordList } from "@jotto/database";
import { lengthOf, type PlayerGame } from "@jotto/engine";
import { db, runtime } from "@/server/platform/runtime";
import { oneRow, retryOnLostRow, withLocks } from "@/server/platform/transactions";
import { releaseVersion, workersFor } from "./store";

/** 1.1.0 counted by its version of Node. An open game that did so would refuse its own secret. */
async function recountOpenGames({ id: listId }: WordList): Promise<void> {
  for (const game of await db().game.findMany({
    where: { listId, status: "playing", mode: "player-guesses" },
  })) {
    const { secret, rules } = game.state as unknown as PlayerGame;
    if (rules.letters || rules.bank || lengthOf(secret) === rules.length) continue;
    await db().$executeRaw`
      UPDATE "Game" SET state = jsonb_set(state, '{rules,length}', to_jsonb(${lengthOf(secret)}::int)),
        revision = revision + 1
      WHERE id = ${game.id}`;
  }
}

/** Words that change get a new version, so the games that were played with the old one keep their scores. */
async function recountList(list: WordList): Promise<void> {
  const { id, ownerId, dictionaryId: oldId } = list;
  const old = await runtime().dictionaries.content(oldId);
  const { content, lengths, wordCount, clueCount } = await workersFor(old).run("recount", old);
  await recountOpenGames(list);
  const dictionaryId = content === old ? oldId : await runtime().dictionaries.add(content);
  await withLocks({ player: null, lists: oneRow(id) }, async (tx) => {
    // Unless another server has done it.
    const data = { dictionaryId, lengths, wordCount, clueCount, needsRecount: false };
    await tx.wordList.updateMany({ where: { id, needsRecount: true }, data });
    await tx.dictionaryVersion.updateMany({ where: { id: dictionaryId }, data: { ownerId } });
  });
  for (const version of [oldId, dictionaryId]) await releaseVersion(version);
}

export async function recountLists(): Promise<void> {
  for (const { id } of await db().wordList.findMany({ where: { needsRecount: true }, select: { id: true } }))
    await retryOnLostRow(async () => {
      const list = await db().wordList.findUnique({ where: { id, needsRecount: true } });
      if (list) await recountList(list);
    });
}
