-- AlterTable
ALTER TABLE "Class" ADD COLUMN     "locale" TEXT;

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "locale" TEXT;

-- AlterTable
ALTER TABLE "PushSubscription" ADD COLUMN     "locale" TEXT NOT NULL DEFAULT 'en';
