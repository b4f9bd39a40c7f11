export { ScoreSheet as default } from "@/features/table/score-sheet";

export const metadata = { title: "Score sheet" };
