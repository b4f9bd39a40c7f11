import type { Standing } from "@jotto/database";
import { LRUCache } from "lru-cache";
import { db, now } from "@/server/platform/runtime";
import { MINUTE } from "@/server/platform/time";

/** Counting costs more the further down a line is, so past this many a tally stands in. */
const MOST_COUNTED = 2000;

type Leaderboard = Pick<Standing, "difficulty" | "period">;
type Tally = { provisional: boolean; score: number; _count: number }[];

/** How many lines of a leaderboard have each score. One is taken each minute, for all who ask in that minute. */
const tallies = new LRUCache<string, Tally, Leaderboard>({
  max: 20,
  ignoreFetchAbort: true,
  async fetchMethod(_key, _stale, { context: leaderboard }) {
    const where = { ...leaderboard, hidden: false };
    const tally = await db().standing.groupBy({ by: ["provisional", "score"], where, _count: true });
    return tally;
  },
});

async function talliedAhead({ difficulty, period, provisional, score }: Standing): Promise<number> {
  const key = [difficulty, period, Math.floor(now().getTime() / MINUTE)].join();
  const tally = await tallies.forceFetch(key, { context: { difficulty, period } });
  return tally
    .filter((group) => (group.provisional === provisional ? group.score < score : provisional))
    .reduce((sum, group) => sum + group._count, 0);
}

/** One more than the lines ahead: those with a better score, and those that win a tie. */
export async function rankOf(line: Standing): Promise<number> {
  const { difficulty, period, provisional, score, games, reachedAt, playerId } = line;
  const [{ better, tied }] = await db().$queryRaw<[{ better: number; tied: number }]>`
    WITH leaderboard AS NOT MATERIALIZED (
      SELECT * FROM "Standing" WHERE difficulty = ${difficulty} AND period = ${period} AND hidden = false
    )
    SELECT
      (SELECT count(*) FROM (
        SELECT FROM leaderboard WHERE (provisional, score) < (${provisional}, ${score}::float8)
        ORDER BY provisional, score LIMIT ${MOST_COUNTED}
      ) counted)::int AS better,
      (SELECT count(*) FROM leaderboard WHERE provisional = ${provisional} AND score = ${score}::float8
        AND (-games, "reachedAt", "playerId") < (${-games}::int, ${reachedAt}::timestamp, ${playerId})
      )::int AS tied`;
  return 1 + tied + (better < MOST_COUNTED ? better : Math.max(better, await talliedAhead(line)));
}
