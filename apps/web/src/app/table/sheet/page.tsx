import { ScoreSheet } from "@/features/table/score-sheet";
import { withMessages } from "@/app/messages";

export const metadata = { title: "Score sheet" };

export default withMessages("/table/sheet", ScoreSheet);
