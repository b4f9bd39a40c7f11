-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "offline" BOOLEAN NOT NULL DEFAULT false;
