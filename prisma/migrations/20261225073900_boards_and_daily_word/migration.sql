-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "dailyNumber" INTEGER,
ADD COLUMN     "difficulty" TEXT,
ADD COLUMN     "slot" TEXT;

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "offBoards" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Standing" (
    "playerId" TEXT NOT NULL,
    "difficulty" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "games" INTEGER NOT NULL,
    "provisional" BOOLEAN NOT NULL,
    "reachedAt" TIMESTAMP(3) NOT NULL,
    "hidden" BOOLEAN NOT NULL,

    CONSTRAINT "Standing_pkey" PRIMARY KEY ("playerId","difficulty","period")
);

-- CreateTable
CREATE TABLE "DailyWord" (
    "day" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "word" TEXT NOT NULL,

    CONSTRAINT "DailyWord_pkey" PRIMARY KEY ("day")
);

-- CreateIndex
CREATE INDEX "Standing_board_idx" ON "Standing"("difficulty", "period", "hidden", "provisional", "score", "games" DESC, "reachedAt", "playerId");

-- CreateIndex
CREATE UNIQUE INDEX "DailyWord_number_key" ON "DailyWord"("number");

-- CreateIndex
CREATE UNIQUE INDEX "Game_slot_playerId_key" ON "Game"("slot", "playerId");

-- AddForeignKey
ALTER TABLE "Standing" ADD CONSTRAINT "Standing_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
