import { db } from "@/server/platform/runtime";
import { openDuels } from "../duels/view";
import { exportedGames } from "../history/export";
import { listAsText, listsOf } from "../lists/queries";
import type { Viewer } from "./sessions";

/** All that is kept of an account, but for its hashes and the secrets of games in progress. */
export async function ownData(member: Viewer) {
  const account = await db().player.findUniqueOrThrow({
    where: { id: member.id },
    select: {
      name: true,
      createdAt: true,
      offBoards: true,
      identities: { select: { issuer: true, subject: true } },
      standings: { select: { difficulty: true, period: true, score: true, games: true } },
      challenges: { select: { word: true, rules: true, createdAt: true } },
    },
  });
  const lists = [];
  for (const { id } of (await listsOf(member)).lists) {
    const { name, text } = await listAsText(member, id);
    lists.push({ name, words: text.trim().split("\n") });
  }
  const games = [];
  for await (const game of exportedGames(member.id)) games.push(game);
  return { ...account, lists, games, duelsInProgress: await openDuels(member) };
}
