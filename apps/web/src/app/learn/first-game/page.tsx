import { FirstGame } from "@/features/learn/first-game";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.guidedGame") }));

export default withMessages("/learn/first-game", FirstGame);
