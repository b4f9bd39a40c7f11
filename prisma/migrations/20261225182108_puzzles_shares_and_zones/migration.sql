-- AlterEnum
ALTER TYPE "GameKind" ADD VALUE 'puzzle';

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "helped" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "level" TEXT,
ADD COLUMN     "shareId" TEXT;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "late" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "timeZone" TEXT;

-- CreateIndex
CREATE UNIQUE INDEX "Game_shareId_key" ON "Game"("shareId");

-- A value that was added in this transaction can be named only as text.
ALTER TABLE "Game"
  DROP CONSTRAINT "Game_seat",
  ADD CONSTRAINT "Game_seat" CHECK (("seatId" IS NULL) = (kind::text IN ('casual', 'ranked', 'puzzle'))),
  ADD CONSTRAINT "Game_level" CHECK ((level IS NOT NULL) = (kind::text = 'puzzle'));
