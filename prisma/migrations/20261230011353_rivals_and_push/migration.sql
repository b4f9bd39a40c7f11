-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "Ending" ADD VALUE 'declined';
ALTER TYPE "Ending" ADD VALUE 'missed';

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "expectedBy" TIMESTAMP(3),
ADD COLUMN     "reactedAt" TIMESTAMP(3),
ADD COLUMN     "reaction" TEXT;

-- CreateTable
CREATE TABLE "PushSubscription" (
    "sessionId" TEXT NOT NULL,
    "endpoint" TEXT NOT NULL,
    "p256dh" TEXT NOT NULL,
    "auth" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "topics" TEXT[],
    "timeZone" TEXT NOT NULL,
    "reminderHour" INTEGER,
    "remindAt" TIMESTAMP(3),

    CONSTRAINT "PushSubscription_pkey" PRIMARY KEY ("sessionId")
);

-- CreateTable
CREATE TABLE "PushMessage" (
    "id" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "matchId" TEXT,
    "notice" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "failures" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "PushMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Block" (
    "playerId" TEXT NOT NULL,
    "blockedId" TEXT NOT NULL,

    CONSTRAINT "Block_pkey" PRIMARY KEY ("playerId","blockedId")
);

-- CreateIndex
CREATE UNIQUE INDEX "PushSubscription_endpoint_key" ON "PushSubscription"("endpoint");

-- CreateIndex
CREATE INDEX "PushSubscription_remindAt_idx" ON "PushSubscription"("remindAt");

-- CreateIndex
CREATE INDEX "PushMessage_sessionId_idx" ON "PushMessage"("sessionId");

-- CreateIndex
CREATE INDEX "PushMessage_matchId_idx" ON "PushMessage"("matchId");

-- CreateIndex
CREATE INDEX "PushMessage_dueAt_idx" ON "PushMessage"("dueAt");

-- CreateIndex
CREATE INDEX "Block_blockedId_idx" ON "Block"("blockedId");

-- CreateIndex
CREATE INDEX "Seat_expectedBy_idx" ON "Seat"("expectedBy");

-- AddForeignKey
ALTER TABLE "PushSubscription" ADD CONSTRAINT "PushSubscription_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PushMessage" ADD CONSTRAINT "PushMessage_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "PushSubscription"("sessionId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PushMessage" ADD CONSTRAINT "PushMessage_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Block" ADD CONSTRAINT "Block_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Block" ADD CONSTRAINT "Block_blockedId_fkey" FOREIGN KEY ("blockedId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
