import type { Viewer } from "@/server/accounts/sessions";
import { settingsOf } from "@/server/accounts/settings";
import { everyGridOf } from "@/server/classes/grid";
import { challengesBy } from "@/server/kinds/challenge/challenge";
import { openDuels } from "@/server/kinds/duel/view";
import { mayBeNeeded } from "@/server/matches/needs";
import { db } from "@/server/platform/runtime";
import { blockedBy } from "@/server/rivals/blocks";
import { listRivals } from "@/server/rivals/rivals";

/** What is kept of an account besides its games and lists. It holds no hash, and no secret of a game in progress. */
export async function ownData(member: Viewer) {
  const account = await db().player.findUniqueOrThrow({
    where: { id: member.id },
    select: {
      name: true,
      createdAt: true,
      offBoards: true,
      wordLanguage: true,
      locale: true,
      identities: { select: { issuer: true, subject: true } },
      rating: { select: { rating: true, deviation: true, volatility: true, duels: true } },
      ratedDuels: { select: { before: true, after: true, at: true }, orderBy: { at: "asc" } },
      puzzleRating: { select: { rating: true, deviation: true, volatility: true, puzzles: true } },
      lessonsDone: { select: { lesson: true } },
      standings: { select: { difficulty: true, period: true, score: true, games: true } },
    },
  });
  return {
    ...account,
    challenges: await challengesBy(member),
    classes: await everyGridOf(member),
    duelsInProgress: await openDuels(member.id),
    rivals: await listRivals(member),
    blocked: await blockedBy(member),
  };
}

/** Who is asking, and how many games a sign-in would have to ask about. */
export async function describeViewer(viewer: Viewer | null) {
  const settings = viewer?.name ? await settingsOf(viewer) : null;
  const guest = settings ? null : viewer;
  const games = guest ? await db().game.count({ where: { playerId: guest.id } }) : 0;
  const wordsSet = guest ? await db().match.count({ where: { hostId: guest.id, secret: { not: null } } }) : 0;
  const lessons = guest ? await db().lessonDone.count({ where: { playerId: guest.id } }) : 0;
  return {
    name: viewer?.name ?? null,
    accountId: viewer?.name ? viewer.id : null,
    mustSaveCode: settings?.recoverySaved === false,
    mustChooseName: settings?.mustChooseName ?? false,
    guestGames: games + wordsSet + lessons,
    mayBeNeeded: await mayBeNeeded(viewer),
  };
}
