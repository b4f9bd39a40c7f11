import { db } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { settingsOf } from "../accounts/settings";
import { exportedGames } from "../history/history";
import { challengesBy } from "../kinds/challenge";
import { everyGridOf } from "../kinds/class/grid";
import { openDuels } from "../kinds/duel/view";
import { listAsFile, listsOf } from "../lists/store";

/** All that is kept of an account, but for its hashes and the secrets of games in progress. */
export async function ownData(member: Viewer) {
  const account = await db().player.findUniqueOrThrow({
    where: { id: member.id },
    select: {
      name: true,
      createdAt: true,
      offBoards: true,
      identities: { select: { issuer: true, subject: true } },
      rating: { select: { rating: true, deviation: true, volatility: true, duels: true } },
      ratedDuels: { select: { before: true, after: true, at: true }, orderBy: { at: "asc" } },
      standings: { select: { difficulty: true, period: true, score: true, games: true } },
    },
  });
  const lists = [];
  for (const { id } of (await listsOf(member)).lists) {
    const { name, text, rows } = await listAsFile(member, id);
    lists.push({
      name,
      words: text.trim().split("\n"),
      ...(rows && { clues: rows.filter(([, clue]) => clue) }),
    });
  }
  const [challenges, games] = [await challengesBy(member), await exportedGames(member.id)];
  return {
    ...account,
    challenges,
    lists,
    classes: await everyGridOf(member),
    games,
    duelsInProgress: await openDuels(member),
  };
}

/** Who is asking, and how many games a sign-in would have to ask about. */
export async function describeViewer(
  viewer: Viewer | null,
): Promise<{ name: string | null; accountId: string | null; mustSaveCode: boolean; guestGames: number }> {
  const nobody = { name: null, accountId: null, mustSaveCode: false, guestGames: 0 };
  if (!viewer) return nobody;
  if (viewer.name) {
    const mustSaveCode = !(await settingsOf(viewer)).recoverySaved;
    return { ...nobody, name: viewer.name, accountId: viewer.id, mustSaveCode };
  }
  const games = await db().game.count({ where: { playerId: viewer.id } });
  const wordsSet = await db().match.count({ where: { hostId: viewer.id, secret: { not: null } } });
  return { ...nobody, guestGames: games + wordsSet };
}
