import { createHash } from "node:crypto";
import { openDatabase } from "@jotto/database";
import { ENGLISH } from "@jotto/words/english";
import pg from "pg";
import { playBotGames } from "./bot-games";
import { INSERT_STANDINGS } from "./standings";

export interface Size {
  readonly players: number;
  readonly games: number;
}

/** No more are played; the rest repeat them. */
const DISTINCT_GAMES = 2000;
const HISTORY = "interval '7 days'";

async function requireNoPlayers(client: pg.Client): Promise<void> {
  const table = await client.query(`SELECT WHERE to_regclass('"Player"') IS NOT NULL`);
  if (table.rowCount && (await client.query(`SELECT FROM "Player" LIMIT 1`)).rowCount) {
    throw new Error("This database has players, so nothing was changed. Seed an empty one.");
  }
}

/** The bots have no password, so nobody can sign in as one. */
async function insertPlayers(client: pg.Client, { players }: Size): Promise<void> {
  await client.query(
    `INSERT INTO "Player" (id, name, "nameKey", "createdAt")
    SELECT left(md5('player' || n), 22), 'Bot ' || n, 'bot ' || n, now() - ${HISTORY}
    FROM generate_series(1, $1::int) n`,
    [players],
  );
}

/** Dealt to the players in turn and in order of time, so that a player's rows lie scattered, as real ones do. */
async function insertGames(client: pg.Client, { players, games }: Size): Promise<void> {
  const content = JSON.stringify(ENGLISH);
  const dictionaryId = createHash("sha256").update(content).digest("hex");
  await client.query(
    `WITH added AS (INSERT INTO "DictionaryVersion" (id, "builtIn") VALUES ($1, true) ON CONFLICT DO NOTHING RETURNING id)
    INSERT INTO "DictionaryPiece" ("versionId", position, text) SELECT id, 0, $2 FROM added`,
    [dictionaryId, content],
  );
  const played = playBotGames(Math.min(games, DISTINCT_GAMES));
  await client.query(
    `CREATE TEMPORARY TABLE played ON COMMIT DROP AS SELECT * FROM jsonb_to_recordset($1)
    AS game(index int, difficulty text, choice jsonb, state jsonb, status text, guesses int)`,
    [JSON.stringify(played)],
  );
  await client.query("ANALYZE played");
  await client.query(
    `INSERT INTO "Game" (id, "playerId", kind, "dictionaryId", difficulty, choice, state, revision,
      mode, status, guesses, "startedAt", "movedAt")
    SELECT left(md5('game' || n), 22), left(md5('player' || (n % $1::int + 1)), 22), 'ranked', $3, difficulty,
      choice, state, guesses, state ->> 'mode', status, guesses, start, start + guesses * interval '1 ms'
    FROM generate_series(0, $2::int - 1) n
    JOIN played ON index = ('x' || left(md5(n::text), 7))::bit(28)::int % $4::int,
    LATERAL (SELECT now() - ${HISTORY} * (1 - n::float8 / $2::int) AS start) time`,
    [players, games, dictionaryId, played.length],
  );
}

/** Fills an empty database with bots, their ranked games and their standings, or changes no row. */
export async function seed(url: string, size: Size): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A lost connection also fails the query under way, which reports it.
  client.on("error", () => undefined);
  await client.connect();
  try {
    await client.query("SET TIME ZONE 'UTC'; SET search_path = public; SET work_mem = '256MB'");
    // Before migrating, so that a database in use is not even upgraded.
    await requireNoPlayers(client);
    await (await openDatabase({ url })).close();

    await client.query(`BEGIN; LOCK "Player" IN EXCLUSIVE MODE`);
    await requireNoPlayers(client);
    await insertPlayers(client, size);
    await insertGames(client, size);
    await client.query(INSERT_STANDINGS);
    await client.query("COMMIT");
    // What autovacuum would have done while a real database grew.
    await client.query(`VACUUM ANALYZE "Player", "Game", "Standing"`);
  } finally {
    await client.end();
  }
}
