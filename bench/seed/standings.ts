import { GUESS_LIMITS } from "@jotto/engine";

/** Every standing at once, by the rules of the server's `recordStandings`, which does one player at a time. */
export const INSERT_STANDINGS = {
  values: [JSON.stringify(GUESS_LIMITS)],
  text: `
    WITH ended AS (
      SELECT "playerId", difficulty, "startedAt", "movedAt",
        CASE status WHEN 'solved' THEN guesses ELSE ($1::jsonb ->> difficulty)::int + 2 END AS cost,
        row_number() OVER (PARTITION BY "playerId", difficulty ORDER BY "startedAt" DESC) <= 20 AS recent
      FROM "Game" WHERE kind = 'ranked' AND status <> 'playing'
    )
    INSERT INTO "Standing" ("playerId", difficulty, period, score, games, provisional, "reachedAt", hidden)
    SELECT "playerId", difficulty, 'all', avg(cost::float8) FILTER (WHERE recent),
      count(*), count(*) < 10, max("movedAt") FILTER (WHERE recent), false
    FROM ended GROUP BY 1, 2
    UNION ALL
    SELECT "playerId", difficulty, to_char(date_trunc('week', "startedAt"), 'YYYY-MM-DD'), avg(cost::float8),
      count(*), count(*) < 5, max("movedAt"), false
    FROM ended GROUP BY 1, 2, 3`,
};
