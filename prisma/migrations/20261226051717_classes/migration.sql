-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "misspellings" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "weekId" TEXT;

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "classId" TEXT,
ADD COLUMN     "name" TEXT;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "deviceId" TEXT,
ADD COLUMN     "onRoster" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "WordList" ADD COLUMN     "clueCount" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Week" (
    "id" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "listId" TEXT,
    "listName" TEXT NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Week_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Progress" (
    "weekId" TEXT NOT NULL,
    "seatId" TEXT NOT NULL,
    "summary" JSONB NOT NULL,

    CONSTRAINT "Progress_pkey" PRIMARY KEY ("weekId","seatId")
);

-- CreateIndex
CREATE INDEX "Week_listId_idx" ON "Week"("listId");

-- CreateIndex
CREATE UNIQUE INDEX "Week_matchId_number_key" ON "Week"("matchId", "number");

-- CreateIndex
CREATE INDEX "Progress_seatId_idx" ON "Progress"("seatId");

-- CreateIndex
CREATE INDEX "Game_weekId_idx" ON "Game"("weekId");

-- CreateIndex
CREATE INDEX "Match_classId_idx" ON "Match"("classId");

-- CreateIndex
CREATE UNIQUE INDEX "Seat_deviceId_matchId_key" ON "Seat"("deviceId", "matchId");

-- AddForeignKey
ALTER TABLE "Match" ADD CONSTRAINT "Match_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Match"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_deviceId_fkey" FOREIGN KEY ("deviceId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Week" ADD CONSTRAINT "Week_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Week" ADD CONSTRAINT "Week_listId_fkey" FOREIGN KEY ("listId") REFERENCES "WordList"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Progress" ADD CONSTRAINT "Progress_weekId_fkey" FOREIGN KEY ("weekId") REFERENCES "Week"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Progress" ADD CONSTRAINT "Progress_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_weekId_fkey" FOREIGN KEY ("weekId") REFERENCES "Week"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Each class link becomes a class, named after its list, with one week. Several classes may now share a list.
DROP INDEX "Match_one_open_class";

UPDATE "Match" SET name = coalesce(
  (SELECT name FROM "WordList" WHERE id = "Match"."listId"),
  (SELECT min("listName") FROM "Game" JOIN "Seat" seat ON seat.id = "seatId" WHERE "matchId" = "Match".id),
  'Class'
) WHERE kind = 'class';

INSERT INTO "Week" (id, "matchId", number, "listId", "listName", "startedAt")
SELECT id, id, 1, "listId", name, "createdAt" FROM "Match" WHERE kind = 'class';

UPDATE "Game" SET "weekId" = seat."matchId" FROM "Seat" seat WHERE seat.id = "seatId" AND kind = 'class';

-- A browser is at the name that it last played under, unless that name has played elsewhere since.
UPDATE "Seat" SET "deviceId" = last."playerId" FROM (
  SELECT DISTINCT ON ("seatId") * FROM (
    SELECT DISTINCT ON ("weekId", "playerId") "seatId", "playerId", "startedAt" FROM "Game"
    WHERE kind = 'class' AND "playerId" IS NOT NULL ORDER BY "weekId", "playerId", "startedAt" DESC
  ) game ORDER BY "seatId", "startedAt" DESC
) last WHERE last."seatId" = "Seat".id;

INSERT INTO "Progress" ("weekId", "seatId", summary)
SELECT "weekId", "seatId", jsonb_build_object(
  'words', jsonb_agg(word), 'results', jsonb_agg(result), 'misspellings', '[]'::jsonb,
  'missedBefore', coalesce(jsonb_agg(word) FILTER (WHERE missed AND result <> '"missed"'), '[]'))
FROM (
  SELECT DISTINCT ON ("seatId", state->>'secret') "weekId", "seatId", state->>'secret' AS word,
    CASE status WHEN 'solved' THEN to_jsonb(guesses) WHEN 'playing' THEN '"playing"' ELSE '"missed"' END AS result,
    bool_or(status NOT IN ('playing', 'solved')) OVER (PARTITION BY "seatId", state->>'secret') AS missed
  FROM "Game" WHERE kind = 'class' ORDER BY "seatId", state->>'secret', status = 'playing' DESC, "startedAt" DESC
) cell GROUP BY "weekId", "seatId";

DO $$
DECLARE
  class_id text;
  drawn text;
BEGIN
  FOR class_id IN SELECT id FROM "Match" WHERE kind = 'class' AND status = 'playing' LOOP
    LOOP
      SELECT string_agg(substr('CDFGHJKMNPQRTVWX34679', 1 + get_byte(uuid_send(gen_random_uuid()), place) % 21, 1), '')
      INTO drawn FROM generate_series(0, 5) place;
      EXIT WHEN NOT EXISTS (SELECT FROM "Match" WHERE code = drawn);
    END LOOP;
    UPDATE "Match" SET code = drawn WHERE id = class_id;
  END LOOP;
END $$;

ALTER TABLE "Game" ADD CONSTRAINT "Game_week" CHECK (("weekId" IS NOT NULL) = (kind::text = 'class'));
ALTER TABLE "Match" ADD CONSTRAINT "Match_name" CHECK ((name IS NOT NULL) = (kind::text = 'class'));
