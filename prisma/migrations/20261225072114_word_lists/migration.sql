-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "choice" JSONB,
ADD COLUMN     "extraGuessesId" TEXT,
ADD COLUMN     "listId" TEXT,
ADD COLUMN     "listName" TEXT;

-- CreateTable
CREATE TABLE "WordList" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "dictionaryId" TEXT NOT NULL,
    "wordCount" INTEGER NOT NULL,
    "lengths" JSONB NOT NULL,
    "plainLetters" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "WordList_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "WordList_dictionaryId_key" ON "WordList"("dictionaryId");

-- CreateIndex
CREATE INDEX "WordList_ownerId_idx" ON "WordList"("ownerId");

-- CreateIndex
CREATE INDEX "Game_listId_idx" ON "Game"("listId");

-- CreateIndex
CREATE INDEX "Game_dictionaryId_idx" ON "Game"("dictionaryId");

-- AddForeignKey
ALTER TABLE "WordList" ADD CONSTRAINT "WordList_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WordList" ADD CONSTRAINT "WordList_dictionaryId_fkey" FOREIGN KEY ("dictionaryId") REFERENCES "DictionaryVersion"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_extraGuessesId_fkey" FOREIGN KEY ("extraGuessesId") REFERENCES "DictionaryVersion"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_listId_fkey" FOREIGN KEY ("listId") REFERENCES "WordList"("id") ON DELETE SET NULL ON UPDATE CASCADE;
