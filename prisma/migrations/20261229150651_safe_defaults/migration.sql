-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "link" TEXT;

-- AlterTable
ALTER TABLE "OperatorAction" ADD COLUMN     "byId" TEXT,
ADD COLUMN     "subjectId" TEXT;

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "mustChooseName" BOOLEAN NOT NULL DEFAULT false;

-- A claim that was never answered proves nothing.
DELETE FROM "Receipt" WHERE answer IS NULL;

-- AlterTable
ALTER TABLE "Receipt" ALTER COLUMN "answer" SET NOT NULL;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "tokenHash" TEXT;

-- AlterTable
ALTER TABLE "WordList" ADD COLUMN     "needsRecount" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Uptime" (
    "id" INTEGER NOT NULL,
    "upAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Uptime_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Match_link_key" ON "Match"("link");

-- CreateIndex
CREATE INDEX "OperatorAction_byId_idx" ON "OperatorAction"("byId");

-- CreateIndex
CREATE INDEX "OperatorAction_subjectId_idx" ON "OperatorAction"("subjectId");

-- CreateIndex
CREATE UNIQUE INDEX "Session_tokenHash_key" ON "Session"("tokenHash");

-- AddForeignKey
ALTER TABLE "OperatorAction" ADD CONSTRAINT "OperatorAction_byId_fkey" FOREIGN KEY ("byId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OperatorAction" ADD CONSTRAINT "OperatorAction_subjectId_fkey" FOREIGN KEY ("subjectId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

UPDATE "Match" SET link = id WHERE kind = 'class';
ALTER TABLE "Match" ADD CONSTRAINT "Match_link" CHECK ((link IS NOT NULL) = (kind = 'class'));

-- 1.0.0 counted code points, and 1.1.0 counted as its version of Node did.
UPDATE "WordList" SET "needsRecount" = true;

-- These names may have come from another site, unasked.
UPDATE "Player" SET "mustChooseName" = true WHERE id IN (SELECT "playerId" FROM "Identity" WHERE issuer <> 'github');

-- A ban used to hide the player too, and lifting it to show them. Their own wish was overwritten, so it stays "off".
UPDATE "Player" SET "hiddenByOperator" = false WHERE banned;
UPDATE "Match" SET listed = false WHERE listed AND status = 'waiting' AND "hostId" IN (SELECT id FROM "Player" WHERE banned);

-- A try that no longer counts was left open, and was a second chance at its word.
UPDATE "Game" SET state = state || '{"stopped": true}', status = 'stopped', revision = revision + 1
WHERE status = 'playing' AND kind IN ('daily', 'challenge') AND "seatId" IN (SELECT id FROM "Seat" WHERE NOT counts);

-- Closing a class let go of its races, which still hold its pupils' names. They are known by their setup and those names.
UPDATE "Match" race SET "classId" = class.id, code = NULL FROM "Match" class
WHERE race.kind = 'race' AND race."classId" IS NULL AND race.settings @> '{"rounds": 3, "seconds": 180}'
  AND class.kind = 'class' AND class.status = 'finished' AND class."hostId" IS NOT DISTINCT FROM race."hostId"
  AND race."listId" IS NOT DISTINCT FROM class."listId" AND race.settings ? 'listName'
  AND (SELECT bool_and(EXISTS (SELECT FROM "Seat" pupil WHERE pupil."matchId" = class.id AND pupil.name = racer.name))
       FROM "Seat" racer WHERE racer."matchId" = race.id AND racer.name IS NOT NULL);

-- The classes of teachers who have deleted their accounts. A game that is in somebody's history stays there.
CREATE TEMPORARY TABLE orphaned AS
  SELECT id FROM "Match" WHERE kind = 'class' AND "hostId" IS NULL
  UNION SELECT race.id FROM "Match" race JOIN "Match" class ON class.id = race."classId" WHERE class."hostId" IS NULL;
UPDATE "Game" SET kind = 'casual', "seatId" = NULL, "weekId" = NULL, round = NULL, misspellings = '[]'
WHERE "playerId" IS NOT NULL AND "seatId" IN (SELECT id FROM "Seat" WHERE "matchId" IN (TABLE orphaned));
DELETE FROM "Match" WHERE id IN (TABLE orphaned);
DROP TABLE orphaned;

-- The log knew players by name alone. A name that no account has now may be that of one who was deleted.
UPDATE "OperatorAction" SET
  "byId" = (SELECT id FROM "Player" WHERE name = "OperatorAction".by LIMIT 1),
  "subjectId" = (SELECT id FROM "Player" WHERE CASE action
    WHEN 'rename' THEN right(subject, length(name) + 4) = ' to ' || name
    WHEN 'withdraw' THEN right(subject, length(name) + 4) = ' by ' || name
    ELSE subject = name END ORDER BY length(name) DESC LIMIT 1);
UPDATE "OperatorAction" SET by = 'A former admin' WHERE by IS NOT NULL AND "byId" IS NULL;
UPDATE "OperatorAction" SET subject = CASE action
    WHEN 'withdraw' THEN split_part(subject, ' by ', 1)
    ELSE 'a player who has since been renamed or deleted' END
WHERE "subjectId" IS NULL AND subject NOT LIKE '% by a guest';
