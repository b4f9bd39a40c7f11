import { ScoreSheet } from "@/features/table/score-sheet";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.scoreSheet") }));

export default withMessages("/table/sheet", ScoreSheet);
