-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "stars" INTEGER;

-- AlterTable
ALTER TABLE "WordList" ADD COLUMN     "shareId" TEXT,
ALTER COLUMN "ownerId" DROP NOT NULL;

-- CreateIndex
CREATE UNIQUE INDEX "WordList_shareId_key" ON "WordList"("shareId");
