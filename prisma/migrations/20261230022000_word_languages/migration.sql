-- Each language has its own daily word. Those until now were English, and so were everybody's games by default.
ALTER TABLE "Match" ADD COLUMN "language" TEXT;
UPDATE "Match" SET language = 'en' WHERE kind = 'daily';
ALTER TABLE "Match" ADD CONSTRAINT "Match_language" CHECK ((language IS NOT NULL) = (kind = 'daily'));

DROP INDEX "Match_day_key";
DROP INDEX "Match_number_key";
CREATE UNIQUE INDEX "Match_language_day_key" ON "Match"("language", "day");
CREATE UNIQUE INDEX "Match_language_number_key" ON "Match"("language", "number");

-- A default fills the rows that there are without rewriting them.
ALTER TABLE "Player" ADD COLUMN "wordLanguage" TEXT DEFAULT 'en';
ALTER TABLE "Player" ALTER COLUMN "wordLanguage" DROP DEFAULT;
