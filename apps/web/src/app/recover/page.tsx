import { Recover } from "@/features/account/recover";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.resetYourPassword") }));

export default withMessages("/recover", Recover);
