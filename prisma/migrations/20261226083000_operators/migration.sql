ALTER TABLE "Player"
  ADD COLUMN "banned" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "isAdmin" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "OperatorAction" (
    "id" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "by" TEXT,
    "action" TEXT NOT NULL,
    "subject" TEXT NOT NULL,

    CONSTRAINT "OperatorAction_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "OperatorAction_at_idx" ON "OperatorAction"("at");

-- Compressing a large list would hold up the embedded database, and with it every player.
ALTER TABLE "DictionaryVersion" ADD COLUMN "ownerId" TEXT, ALTER COLUMN "content" SET STORAGE EXTERNAL;

-- A version is its list's owner's. One that its list has left is known by the games that were played with it.
UPDATE "DictionaryVersion" version SET "ownerId" = COALESCE(
  (SELECT "ownerId" FROM "WordList" WHERE "dictionaryId" = version.id),
  (SELECT COALESCE(list."ownerId", game."playerId") FROM "Game" game LEFT JOIN "WordList" list ON list.id = game."listId"
   WHERE game."dictionaryId" = version.id AND game."listName" IS NOT NULL AND (list.id IS NOT NULL OR game."seatId" IS NULL)
   LIMIT 1)
) WHERE length(id) <> 64;

CREATE INDEX "DictionaryVersion_ownerId_idx" ON "DictionaryVersion"("ownerId");
ALTER TABLE "DictionaryVersion" ADD CONSTRAINT "DictionaryVersion_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;
