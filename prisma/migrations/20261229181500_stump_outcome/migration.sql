-- Games that ended before there was anything to win count for nothing.
ALTER TABLE "Game" ADD COLUMN "stumpOutcome" TEXT;

ALTER TABLE "Game" ADD CONSTRAINT "Game_stumpOutcome"
  CHECK ("stumpOutcome" IS NULL OR ("stumpOutcome" IN ('won', 'lost') AND mode = 'computer-guesses'));
