// How a player has done at stumping the computer, and today's brief.
import { briefOf, fitsBrief } from "@jotto/engine";
import type { Language } from "@jotto/words/languages";
import type { Viewer } from "@/server/accounts/sessions";
import { db, now } from "@/server/platform/runtime";
import { dayIn, startOfDayIn } from "@/server/platform/time";

const BEST_WORDS = 3;

interface Stump {
  readonly gameId: string;
  readonly word: string;
  readonly guesses: number;
}

/** Each word's longest game among those that counted and ended since `since`, the longest first. */
const wordsSince = (playerId: string, language: Language, since: Date, most: number | null) => db().$queryRaw<
  Stump[]
>`
  SELECT "gameId", word, guesses FROM (
    SELECT DISTINCT ON (word) id AS "gameId", state -> 'turns' -> -1 ->> 'word' AS word, guesses, "movedAt"
    FROM "Game" WHERE "playerId" = ${playerId} AND "stumpOutcome" IS NOT NULL AND "movedAt" >= ${since}
      AND coalesce(state -> 'rules' ->> 'language', 'en') = ${language}
    ORDER BY word, guesses DESC, "movedAt"
  ) AS words ORDER BY guesses DESC, "movedAt", word LIMIT ${most}::int`;

/** The games that count have an index. */
export async function stumpTallyOf(viewer: Viewer | null) {
  const [tally] = await db().$queryRaw<[{ won: number; lost: number }]>`
    SELECT count(*) FILTER (WHERE "stumpOutcome" = 'won')::int AS won, count(*) FILTER (WHERE "stumpOutcome" = 'lost')::int AS lost
    FROM "Game" WHERE "playerId" = ${viewer?.id ?? ""} AND "stumpOutcome" IS NOT NULL`;
  return tally;
}

/** Wins and losses are of every language, and the words of one. */
export async function stumpRecordOf(viewer: Viewer | null, timeZone: string, language: Language = "en") {
  const day = dayIn(timeZone, now());
  const brief = briefOf(day, language);
  if (!viewer) return { won: 0, lost: 0, best: [], brief, briefBest: null };
  const today = await wordsSince(viewer.id, language, startOfDayIn(timeZone, day), null);
  return {
    ...(await stumpTallyOf(viewer)),
    best: await wordsSince(viewer.id, language, new Date(0), BEST_WORDS),
    brief,
    briefBest: today.find(({ word }) => fitsBrief(word, brief)) ?? null,
  };
}
