-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "alias" TEXT,
ADD COLUMN     "linkId" TEXT,
ADD COLUMN     "outcome" TEXT;

-- AlterTable
ALTER TABLE "WordList" ADD COLUMN     "shareId" TEXT;

-- CreateTable
CREATE TABLE "Duel" (
    "id" TEXT NOT NULL,
    "hostId" TEXT NOT NULL,
    "guestId" TEXT,
    "dictionaryId" TEXT NOT NULL,
    "setup" JSONB NOT NULL,
    "state" JSONB,
    "marks" JSONB NOT NULL DEFAULT '{}',
    "status" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "rematchId" TEXT,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "movedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Duel_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL,
    "makerId" TEXT NOT NULL,
    "dictionaryId" TEXT NOT NULL,
    "rules" JSONB NOT NULL,
    "word" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Challenge_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Duel_hostId_idx" ON "Duel"("hostId");

-- CreateIndex
CREATE INDEX "Duel_guestId_idx" ON "Duel"("guestId");

-- CreateIndex
CREATE INDEX "Challenge_makerId_idx" ON "Challenge"("makerId");

-- CreateIndex
CREATE UNIQUE INDEX "WordList_shareId_key" ON "WordList"("shareId");

-- AddForeignKey
ALTER TABLE "Duel" ADD CONSTRAINT "Duel_hostId_fkey" FOREIGN KEY ("hostId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Duel" ADD CONSTRAINT "Duel_guestId_fkey" FOREIGN KEY ("guestId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Duel" ADD CONSTRAINT "Duel_dictionaryId_fkey" FOREIGN KEY ("dictionaryId") REFERENCES "DictionaryVersion"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Challenge" ADD CONSTRAINT "Challenge_makerId_fkey" FOREIGN KEY ("makerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Challenge" ADD CONSTRAINT "Challenge_dictionaryId_fkey" FOREIGN KEY ("dictionaryId") REFERENCES "DictionaryVersion"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
