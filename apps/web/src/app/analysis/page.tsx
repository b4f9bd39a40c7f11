import { AnalysisBoard } from "@/features/analysis/analysis-board";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({
  title: t("title.analysisBoard"),
  description: t("preview.whatScoresProve"),
}));

export default withMessages("/analysis", AnalysisBoard);
