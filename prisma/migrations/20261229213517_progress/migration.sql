-- CreateTable
CREATE TABLE "Assessment" (
    "gameId" TEXT NOT NULL,
    "skill" INTEGER NOT NULL,
    "luck" INTEGER NOT NULL,
    "par" INTEGER,
    "slips" JSONB NOT NULL,

    CONSTRAINT "Assessment_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "PuzzleRating" (
    "playerId" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "puzzles" INTEGER NOT NULL,

    CONSTRAINT "PuzzleRating_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "PuzzleResult" (
    "gameId" TEXT NOT NULL,
    "before" DOUBLE PRECISION NOT NULL,
    "after" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "PuzzleResult_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "LessonDone" (
    "playerId" TEXT NOT NULL,
    "lesson" TEXT NOT NULL,

    CONSTRAINT "LessonDone_pkey" PRIMARY KEY ("playerId","lesson")
);

-- AddForeignKey
ALTER TABLE "Assessment" ADD CONSTRAINT "Assessment_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PuzzleRating" ADD CONSTRAINT "PuzzleRating_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PuzzleResult" ADD CONSTRAINT "PuzzleResult_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LessonDone" ADD CONSTRAINT "LessonDone_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A player's record at stumping the computer is counted from this alone.
CREATE INDEX "Game_stump_idx" ON "Game" ("playerId", "stumpOutcome") WHERE "stumpOutcome" IS NOT NULL;
