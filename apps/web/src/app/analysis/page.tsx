import { preview } from "../preview";

export { AnalysisBoard as default } from "@/features/analysis/analysis-board";

export const metadata = preview(
  "Analysis board",
  "What a few guesses and scores prove, and what to guess next.",
);
