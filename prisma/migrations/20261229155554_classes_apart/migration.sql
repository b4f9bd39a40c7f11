-- A class becomes three tables of its own, a seat says whose it is, and a dictionary is stored in pieces.
CREATE TYPE "SeatHolder" AS ENUM ('nobody', 'player', 'pupil', 'computer');

CREATE TABLE "DictionaryPiece" (
    "versionId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "DictionaryPiece_pkey" PRIMARY KEY ("versionId", "position")
);

-- Compressing a large list would hold up the embedded database, and with it every player.
ALTER TABLE "DictionaryPiece" ALTER COLUMN "text" SET STORAGE EXTERNAL;

CREATE TABLE "Class" (
    "id" TEXT NOT NULL,
    "teacherId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "link" TEXT NOT NULL,
    "code" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "closedAt" TIMESTAMP(3),

    CONSTRAINT "Class_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Pupil" (
    "id" TEXT NOT NULL,
    "classId" TEXT NOT NULL,
    "name" TEXT,
    "onRoster" BOOLEAN NOT NULL DEFAULT false,
    "deviceId" TEXT,
    "firstDeviceId" TEXT,
    "pictures" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "wrongTries" INTEGER NOT NULL DEFAULT 0,
    "lastWrongAt" TIMESTAMP(3),

    CONSTRAINT "Pupil_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Assignment" (
    "id" TEXT NOT NULL,
    "classId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "listId" TEXT,
    "listName" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "Assignment_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "DictionaryVersion" ADD COLUMN "builtIn" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Seat" ADD COLUMN "holder" "SeatHolder" NOT NULL DEFAULT 'player', ADD COLUMN "pupilId" TEXT;
ALTER TABLE "Game" RENAME COLUMN "weekId" TO "assignmentId";
ALTER TABLE "Game" ADD COLUMN "late" BOOLEAN NOT NULL DEFAULT false, ADD COLUMN "pupilId" TEXT,
  DROP CONSTRAINT "Game_weekId_fkey", DROP CONSTRAINT "Game_week", DROP CONSTRAINT "Game_owner", DROP CONSTRAINT "Game_seat";
ALTER TABLE "Match" DROP CONSTRAINT "Match_classId_fkey";

-- Dictionaries. Only a built-in one has so long an id. A dropped column would keep its room, so it is emptied first.
INSERT INTO "DictionaryPiece" ("versionId", position, text)
SELECT id, piece, substr(content, piece * 500000 + 1, 500000)
FROM "DictionaryVersion", generate_series(0, length(content) / 500000) piece;
UPDATE "DictionaryVersion" SET "builtIn" = length(id) = 64, content = '';

-- Classes and their weeks.
INSERT INTO "Class" (id, "teacherId", name, link, code, "createdAt", "closedAt")
SELECT id, "hostId", name, link, CASE WHEN status <> 'finished' THEN code END, "createdAt",
  CASE WHEN status = 'finished' THEN "movedAt" END
FROM "Match" WHERE kind = 'class';

INSERT INTO "Assignment" (id, "classId", number, "listId", "listName", settings, "startedAt", "endedAt")
SELECT week.id, class.id, week.number, week."listId", week."listName", match.settings, week."startedAt",
  coalesce(lead(week."startedAt") OVER (PARTITION BY class.id ORDER BY week.number), class."closedAt")
FROM "Week" week JOIN "Class" class ON class.id = week."matchId" JOIN "Match" match ON match.id = class.id;

-- Pupils. 1.0.0 had a seat for each way that a name was typed, and those become one pupil.
CREATE TEMPORARY TABLE seated AS
SELECT seat.*, min(seat.id) OVER (
  PARTITION BY seat."matchId", coalesce(lower(translate(seat.name, '’ʼ', '''''')), seat.id)
) AS pupil FROM "Seat" seat JOIN "Class" class ON class.id = seat."matchId";

INSERT INTO "Pupil" (id, "classId", name, "onRoster", "deviceId", "firstDeviceId")
SELECT pupil, "matchId", min(name) FILTER (WHERE id = pupil), bool_or("onRoster"), min("deviceId"), min("deviceId")
FROM seated GROUP BY pupil, "matchId";

UPDATE "Game" game SET "pupilId" = seated.pupil, "seatId" = NULL,
  late = game.status = 'playing' AND assignment."endedAt" IS NOT NULL
FROM seated, "Assignment" assignment WHERE seated.id = game."seatId" AND assignment.id = game."assignmentId";

-- A seat in a class's race was matched by name. Where a name has several, the one that is held or latest is the pupil's.
UPDATE "Seat" seat SET holder = 'pupil', "pupilId" = found.pupil, name = NULL FROM (
  SELECT DISTINCT ON (race.id, seated.pupil) racer.id, seated.pupil
  FROM "Match" race JOIN "Seat" racer ON racer."matchId" = race.id AND racer.counts
  JOIN seated ON seated."matchId" = race."classId" AND seated.name = racer.name
  ORDER BY race.id, seated.pupil, racer."playerId" IS NULL, racer.position DESC
) found WHERE found.id = seat.id;
UPDATE "Seat" SET name = split_part(name, ' ', 1) WHERE "matchId" IN (SELECT id FROM "Match" WHERE "classId" IS NOT NULL);
DROP TABLE seated;

DROP TABLE "Progress";
DROP TABLE "Week";
DELETE FROM "Match" WHERE kind = 'class';

-- Other seats. Whoever had left a race had been taken out of its results, and stays out.
UPDATE "Seat" SET holder = 'computer' WHERE computer IS NOT NULL AND computer <> 'null';
UPDATE "Seat" seat SET holder = 'nobody' FROM "Match" match
WHERE match.id = seat."matchId" AND match.kind = 'duel' AND match.status = 'waiting' AND seat."playerId" IS NULL;
UPDATE "Seat" seat SET counts = false FROM "Match" match
WHERE match.id = seat."matchId" AND match.kind = 'race' AND seat.holder = 'player' AND seat."playerId" IS NULL;
UPDATE "Seat" SET "playerId" = NULL WHERE NOT counts;

-- 1.0.0 stored an issuer as it was typed. Of two accounts that differ only so, the one last signed in to was the one in use.
UPDATE "Identity" SET issuer = issuer || '//' WHERE (issuer, subject) IN (
  SELECT issuer, subject FROM (
    SELECT issuer, subject, row_number() OVER (
      PARTITION BY rtrim(issuer, '/'), subject
      ORDER BY (SELECT max("expiresAt") FROM "Session" WHERE "playerId" = identity."playerId") DESC NULLS LAST, issuer
    ) AS place FROM "Identity" identity
  ) ranked WHERE place > 1);
UPDATE "Identity" SET issuer = rtrim(issuer, '/') WHERE issuer NOT LIKE '%//';

DROP INDEX "Game_weekId_idx", "Seat_playerId_idx", "Seat_one_counts";
ALTER TABLE "DictionaryVersion" DROP COLUMN content;
ALTER TABLE "Match" DROP COLUMN link, DROP COLUMN name;
ALTER TABLE "Seat" DROP COLUMN "deviceId", DROP COLUMN "onRoster";

CREATE UNIQUE INDEX "Class_link_key" ON "Class"("link");
CREATE UNIQUE INDEX "Class_code_key" ON "Class"("code");
CREATE INDEX "Class_teacherId_idx" ON "Class"("teacherId");
CREATE INDEX "Pupil_classId_idx" ON "Pupil"("classId");
CREATE INDEX "Pupil_firstDeviceId_idx" ON "Pupil"("firstDeviceId");
CREATE UNIQUE INDEX "Pupil_deviceId_classId_key" ON "Pupil"("deviceId", "classId");
CREATE INDEX "Assignment_listId_idx" ON "Assignment"("listId");
CREATE UNIQUE INDEX "Assignment_classId_number_key" ON "Assignment"("classId", "number");
CREATE INDEX "Game_assignmentId_idx" ON "Game"("assignmentId");
CREATE INDEX "Game_pupilId_assignmentId_idx" ON "Game"("pupilId", "assignmentId");
CREATE INDEX "Seat_pupilId_idx" ON "Seat"("pupilId");
CREATE UNIQUE INDEX "Seat_playerId_matchId_key" ON "Seat"("playerId", "matchId");

ALTER TABLE "DictionaryPiece" ADD CONSTRAINT "DictionaryPiece_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "DictionaryVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Match" ADD CONSTRAINT "Match_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "Pupil"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Class" ADD CONSTRAINT "Class_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Pupil" ADD CONSTRAINT "Pupil_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Pupil" ADD CONSTRAINT "Pupil_deviceId_fkey" FOREIGN KEY ("deviceId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Pupil" ADD CONSTRAINT "Pupil_firstDeviceId_fkey" FOREIGN KEY ("firstDeviceId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_listId_fkey" FOREIGN KEY ("listId") REFERENCES "WordList"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Game" ADD CONSTRAINT "Game_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "Pupil"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Game" ADD CONSTRAINT "Game_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE UNIQUE INDEX "Assignment_one_current" ON "Assignment"("classId") WHERE "endedAt" IS NULL;
CREATE UNIQUE INDEX "Seat_one_for_a_pupil" ON "Seat"("matchId", "pupilId") WHERE counts;
ALTER TABLE "Class" ADD CONSTRAINT "Class_code" CHECK ((code IS NULL) = ("closedAt" IS NOT NULL));
ALTER TABLE "Match" ADD CONSTRAINT "Match_kind" CHECK (kind IN ('daily', 'challenge', 'duel', 'race'));
ALTER TABLE "Seat"
  ADD CONSTRAINT "Seat_holder" CHECK (("pupilId" IS NOT NULL) = (holder = 'pupil')
    AND (coalesce(computer, 'null') <> 'null') = (holder = 'computer')
    AND ("playerId" IS NULL OR holder IN ('player', 'pupil'))),
  ADD CONSTRAINT "Seat_counts" CHECK (counts OR "playerId" IS NULL);
ALTER TABLE "Game"
  ADD CONSTRAINT "Game_owner" CHECK (num_nonnulls("playerId", "seatId", "pupilId") > 0),
  ADD CONSTRAINT "Game_seat" CHECK (("seatId" IS NOT NULL) = (kind IN ('daily', 'challenge', 'duel', 'race'))),
  ADD CONSTRAINT "Game_pupil" CHECK (num_nonnulls("pupilId", "assignmentId") = CASE kind WHEN 'class' THEN 2 ELSE 0 END);
