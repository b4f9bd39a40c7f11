import { preview } from "@/app/preview";

import { AnalysisBoard } from "@/features/analysis/analysis-board";
import { withMessages } from "@/app/messages";

export const metadata = preview(
  "Analysis board",
  "What a few guesses and scores prove, and what to guess next.",
);

export default withMessages("/analysis", AnalysisBoard);
