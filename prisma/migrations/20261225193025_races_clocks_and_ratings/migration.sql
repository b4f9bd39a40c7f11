-- AlterEnum
ALTER TYPE "Ending" ADD VALUE 'timeout';

-- AlterEnum
ALTER TYPE "GameKind" ADD VALUE 'race';

-- DropIndex
DROP INDEX "Game_seatId_idx";

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "round" INTEGER;

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "code" TEXT,
ADD COLUMN     "deadline" TIMESTAMP(3),
ADD COLUMN     "lastRound" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "listed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "locked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "round" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "settings" JSONB NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "clock" INTEGER;

-- CreateTable
CREATE TABLE "Presence" (
    "matchId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "seenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Presence_pkey" PRIMARY KEY ("matchId","playerId")
);

-- CreateTable
CREATE TABLE "Rating" (
    "playerId" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "duels" INTEGER NOT NULL,
    "provisional" BOOLEAN NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "RatingChange" (
    "seatId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "before" DOUBLE PRECISION NOT NULL,
    "after" DOUBLE PRECISION NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "RatingChange_pkey" PRIMARY KEY ("seatId")
);

-- CreateIndex
CREATE INDEX "Presence_playerId_idx" ON "Presence"("playerId");

-- CreateIndex
CREATE INDEX "Rating_provisional_rating_playerId_idx" ON "Rating"("provisional", "rating" DESC, "playerId");

-- CreateIndex
CREATE INDEX "RatingChange_playerId_at_idx" ON "RatingChange"("playerId", "at");

-- CreateIndex
CREATE UNIQUE INDEX "Game_seatId_round_key" ON "Game"("seatId", "round");

-- CreateIndex
CREATE UNIQUE INDEX "Match_code_key" ON "Match"("code");

-- CreateIndex
CREATE INDEX "Match_deadline_idx" ON "Match"("deadline");

-- CreateIndex
CREATE INDEX "Match_listed_status_idx" ON "Match"("listed", "status");

-- AddForeignKey
ALTER TABLE "Presence" ADD CONSTRAINT "Presence_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Presence" ADD CONSTRAINT "Presence_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RatingChange" ADD CONSTRAINT "RatingChange_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RatingChange" ADD CONSTRAINT "RatingChange_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Game" ADD CONSTRAINT "Game_round" CHECK ((round IS NOT NULL) = (kind::text = 'race'));
ALTER TABLE "Match" ADD CONSTRAINT "Match_deadline" CHECK (deadline IS NULL OR status = 'playing');
