-- Daily words, challenges, class links and duels become matches, and whoever played one gets a seat.

CREATE TYPE "MatchStatus" AS ENUM ('waiting', 'playing', 'finished');
CREATE TYPE "Ending" AS ENUM ('played', 'resigned', 'claimed', 'left');
CREATE TYPE "Outcome" AS ENUM ('won', 'lost', 'drawn');

CREATE TABLE "Match" (
    "id" TEXT NOT NULL,
    "kind" "GameKind" NOT NULL,
    "status" "MatchStatus" NOT NULL,
    "hostId" TEXT,
    "listId" TEXT,
    "secret" TEXT,
    "rules" JSONB,
    "dictionaryId" TEXT,
    "day" INTEGER,
    "number" INTEGER,
    "ending" "Ending",
    "rematchId" TEXT,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "movedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Seat" (
    "id" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "playerId" TEXT,
    "name" TEXT,
    "position" INTEGER,
    "computer" JSONB,
    "counts" BOOLEAN NOT NULL DEFAULT true,
    "outcome" "Outcome",

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "Game" DROP CONSTRAINT "Game_playerId_fkey", ADD COLUMN "seatId" TEXT, ALTER COLUMN "playerId" DROP NOT NULL;

-- Daily words. One that nobody played takes the newest built-in dictionary, whose id is a SHA-256.
INSERT INTO "Match" (id, kind, status, secret, rules, "dictionaryId", day, number, "createdAt", "movedAt")
SELECT 'daily-' || number, 'daily', 'playing', word,
  '{"length": 5, "guessLimit": 15, "repeats": true, "feedback": "jots"}',
  coalesce(played.id, (SELECT id FROM "DictionaryVersion" WHERE length(id) = 64 ORDER BY "createdAt" DESC LIMIT 1)),
  day, number, DATE '1970-01-01' + day, DATE '1970-01-01' + day
FROM "DailyWord"
LEFT JOIN (SELECT "dailyNumber", min("dictionaryId") AS id FROM "Game" GROUP BY 1) played ON "dailyNumber" = number;

-- Challenges. One that went with its maker's account comes back from the games of those who tried it.
INSERT INTO "Match" (id, kind, status, "hostId", secret, rules, "dictionaryId", "createdAt", "movedAt")
SELECT id, 'challenge', 'playing', "makerId", word, rules, "dictionaryId", "createdAt", "createdAt" FROM "Challenge";

INSERT INTO "Match" (id, kind, status, secret, rules, "dictionaryId", "createdAt", "movedAt")
SELECT DISTINCT ON ("linkId") "linkId", kind, 'playing'::"MatchStatus", state ->> 'secret', state -> 'rules',
  "dictionaryId", "startedAt", "startedAt"
FROM "Game" WHERE kind = 'challenge' ORDER BY "linkId", "startedAt"
ON CONFLICT DO NOTHING;

-- A seat for each try at those. Of a player's tries, one with guesses counts before one with none.
INSERT INTO "Seat" (id, "matchId", "playerId", name, counts)
SELECT id, coalesce("linkId", 'daily-' || "dailyNumber"), "playerId", alias,
  row_number() OVER (PARTITION BY "playerId", "linkId", "dailyNumber" ORDER BY guesses = 0, slot IS NULL) = 1
FROM "Game" WHERE kind IN ('daily', 'challenge');

UPDATE "Game" SET "seatId" = id WHERE kind IN ('daily', 'challenge');

-- Class links: those that work, and then the withdrawn ones, which only their games remember.
INSERT INTO "Match" (id, kind, status, "hostId", "listId", "createdAt", "movedAt")
SELECT "shareId", 'class', 'playing', "ownerId", id, "createdAt", "createdAt" FROM "WordList" WHERE "shareId" IS NOT NULL;

INSERT INTO "Match" (id, kind, status, "hostId", "listId", "createdAt", "movedAt")
SELECT DISTINCT ON ("linkId") "linkId", kind, 'finished'::"MatchStatus", "ownerId", "listId", "startedAt", "startedAt"
FROM "Game" LEFT JOIN "WordList" list ON list.id = "listId" WHERE kind = 'class' ORDER BY "linkId", "startedAt"
ON CONFLICT DO NOTHING;

UPDATE "Game" SET "seatId" = pupil.seat
FROM (SELECT id, min(id) OVER (PARTITION BY "linkId", alias) AS seat FROM "Game" WHERE kind = 'class') pupil
WHERE pupil.id = "Game".id;

INSERT INTO "Seat" (id, "matchId", name) SELECT id, "linkId", alias FROM "Game" WHERE kind = 'class' AND id = "seatId";

-- Duels. A claim was stored as a resignation, so that is certain only where no claim was possible.
INSERT INTO "Match" (id, kind, status, "hostId", ending, "rematchId", revision, "createdAt", "movedAt")
SELECT id, 'duel', status::"MatchStatus", "hostId",
  CASE
    WHEN status <> 'finished' THEN NULL
    WHEN state #>> '{host,resigned}' = 'false' AND state #>> '{guest,resigned}' = 'false' THEN 'played'
    WHEN "guestId" IS NULL OR "movedAt" < "startedAt" + interval '72 hours'
      OR (state #>> '{host,resigned}' = 'true')
        = (jsonb_array_length(state #> '{host,guesses}') > jsonb_array_length(state #> '{guest,guesses}'))
      THEN 'resigned'
  END::"Ending",
  (SELECT id FROM "Duel" next WHERE next.id = duel."rematchId"), revision, "startedAt", "movedAt"
FROM "Duel" duel;

-- Each side as a game with its true rules. Until somebody joins, the host's game has no secret.
CREATE TEMPORARY TABLE half AS
SELECT duel.id || '-' || position AS id, duel.id AS "matchId", position, side."playerId", "dictionaryId",
  "startedAt", "movedAt", duel.status = 'finished' AS finished, coalesce(marks -> name, '{}') AS marks,
  CASE WHEN position = 1 THEN nullif(setup -> 'computer', 'null') END AS computer,
  game || CASE WHEN ended.status = 'stopped' THEN '{"stopped": true}' ELSE '{}' END::jsonb AS state, ended.status,
  CASE WHEN game ->> 'resigned' = 'true' THEN -1 WHEN ended.status = 'solved' THEN 1 ELSE 0 END AS standing
FROM "Duel" duel,
  LATERAL (VALUES (0, 'host', "hostId", ''), (1, 'guest', "guestId", setup ->> 'hostWord')) side (position, name, "playerId", secret),
  LATERAL (SELECT coalesce(state -> name, jsonb_build_object(
    'mode', 'player-guesses', 'rules', setup -> 'rules', 'secret', secret, 'guesses', '[]'::jsonb, 'resigned', false
  )) AS game) stored,
  LATERAL (SELECT CASE
    WHEN game -> 'guesses' ->> -1 = game ->> 'secret' THEN 'solved'
    WHEN jsonb_array_length(game -> 'guesses') = (game #>> '{rules,guessLimit}')::int THEN 'out-of-guesses'
    WHEN game ->> 'resigned' = 'true' THEN 'resigned'
    WHEN duel.status = 'finished' THEN 'stopped'
    ELSE 'playing'
  END AS status) ended;

INSERT INTO "Seat" (id, "matchId", "playerId", position, computer, outcome)
SELECT own.id, own."matchId", own."playerId", own.position, own.computer,
  CASE WHEN own.finished THEN (ARRAY['lost', 'drawn', 'won'])[2 + sign(own.standing - other.standing)::int] END::"Outcome"
FROM half own JOIN half other ON other."matchId" = own."matchId" AND other.position <> own.position;

-- The copies in players' histories keep their ids. Both may be one account's, if it played its own guest.
UPDATE "Game" SET "seatId" = half.id, state = half.state, status = half.status, marks = half.marks || "Game".marks
FROM (
  SELECT id, "linkId", CASE WHEN count(*) OVER pair = 1 THEN (NOT hosted)::int
    ELSE row_number() OVER (pair ORDER BY hosted DESC) - 1 END AS position
  FROM (
    SELECT game.id, "linkId", game.state - 'rules' = (duel.state -> 'host') - 'rules'
      AND (duel.state -> 'host' <> duel.state -> 'guest' OR "playerId" = "hostId") AS hosted
    FROM "Game" game JOIN "Duel" duel ON duel.id = "linkId"
  ) copies WINDOW pair AS (PARTITION BY "linkId")
) copy JOIN half ON half."matchId" = copy."linkId" AND half.position = copy.position
WHERE copy.id = "Game".id;

INSERT INTO "Game" (id, "playerId", "seatId", kind, "dictionaryId", state, marks, mode, status, guesses, "startedAt", "movedAt")
SELECT id, CASE WHEN NOT finished THEN "playerId" END, id, 'duel', "dictionaryId", state, marks, 'player-guesses',
  status, jsonb_array_length(state -> 'guesses'), "startedAt", "movedAt"
FROM half WHERE NOT EXISTS (SELECT FROM "Game" WHERE "seatId" = half.id);

DROP TABLE half;

-- A copy can have outlived its duel. It stays in its player's history.
INSERT INTO "Match" (id, kind, status, "createdAt", "movedAt")
SELECT "linkId", kind, 'finished', "startedAt", "movedAt" FROM "Game" WHERE kind = 'duel' AND "seatId" IS NULL
ON CONFLICT DO NOTHING;

INSERT INTO "Seat" (id, "matchId", outcome)
SELECT id, "linkId", outcome::"Outcome" FROM "Game" WHERE kind = 'duel' AND "seatId" IS NULL;

UPDATE "Game" SET "seatId" = id WHERE kind = 'duel' AND "seatId" IS NULL;

-- This was the list's id, which "listId" holds.
UPDATE "Game" SET choice = choice - 'dictionaryId' WHERE choice ? 'dictionaryId';

DROP TABLE "Challenge", "DailyWord", "Duel";
ALTER TABLE "WordList" DROP COLUMN "shareId";
ALTER TABLE "Game" DROP COLUMN "alias", DROP COLUMN "dailyNumber", DROP COLUMN "linkId", DROP COLUMN "outcome", DROP COLUMN "slot";

CREATE UNIQUE INDEX "Match_day_key" ON "Match"("day");
CREATE UNIQUE INDEX "Match_number_key" ON "Match"("number");
CREATE UNIQUE INDEX "Match_rematchId_key" ON "Match"("rematchId");
CREATE INDEX "Match_hostId_idx" ON "Match"("hostId");
CREATE INDEX "Match_listId_idx" ON "Match"("listId");
CREATE INDEX "Match_dictionaryId_idx" ON "Match"("dictionaryId");
CREATE INDEX "Seat_playerId_idx" ON "Seat"("playerId");
CREATE UNIQUE INDEX "Seat_matchId_position_key" ON "Seat"("matchId", "position");
CREATE INDEX "Game_seatId_idx" ON "Game"("seatId");
CREATE INDEX "Game_extraGuessesId_idx" ON "Game"("extraGuessesId");

ALTER TABLE "Match" ADD CONSTRAINT "Match_hostId_fkey" FOREIGN KEY ("hostId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Match" ADD CONSTRAINT "Match_listId_fkey" FOREIGN KEY ("listId") REFERENCES "WordList"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Match" ADD CONSTRAINT "Match_dictionaryId_fkey" FOREIGN KEY ("dictionaryId") REFERENCES "DictionaryVersion"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Match" ADD CONSTRAINT "Match_rematchId_fkey" FOREIGN KEY ("rematchId") REFERENCES "Match"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Game" ADD CONSTRAINT "Game_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Game" ADD CONSTRAINT "Game_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE UNIQUE INDEX "Match_one_open_class" ON "Match"("listId") WHERE kind = 'class' AND status <> 'finished';
CREATE UNIQUE INDEX "Seat_one_counts" ON "Seat"("matchId", "playerId") WHERE counts;
CREATE UNIQUE INDEX "Game_one_open_on_a_board" ON "Game"("playerId", difficulty) WHERE difficulty IS NOT NULL AND status = 'playing';

ALTER TABLE "Match"
  ADD CONSTRAINT "Match_secret" CHECK (num_nulls(secret, rules, "dictionaryId") IN (0, 3)),
  ADD CONSTRAINT "Match_day" CHECK (num_nulls(day, number) = CASE kind WHEN 'daily' THEN 0 ELSE 2 END),
  ADD CONSTRAINT "Match_ending" CHECK (ending IS NULL OR status = 'finished');

ALTER TABLE "Game"
  ADD CONSTRAINT "Game_owner" CHECK (num_nonnulls("playerId", "seatId") > 0),
  ADD CONSTRAINT "Game_seat" CHECK (("seatId" IS NULL) = (kind IN ('casual', 'ranked'))),
  ADD CONSTRAINT "Game_board" CHECK ((difficulty IS NOT NULL) = (kind = 'ranked')),
  ADD CONSTRAINT "Game_mode" CHECK (mode IN ('player-guesses', 'computer-guesses')),
  ADD CONSTRAINT "Game_status" CHECK (status IN ('playing', 'solved', 'out-of-guesses', 'stumped', 'resigned', 'stopped'));
