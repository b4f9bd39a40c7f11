import { HowToPlay } from "@/features/learn/how-to-play";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.howToPlay") }));

export default withMessages("/how-to-play", HowToPlay);
