-- CreateIndex
CREATE INDEX "Standing_difficulty_period_hidden_provisional_score_idx" ON "Standing"("difficulty", "period", "hidden", "provisional", "score");
