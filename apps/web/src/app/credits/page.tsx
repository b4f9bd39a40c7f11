import { Credits } from "@/features/learn/credits";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.whereTheWordsComeFrom") }));

export default withMessages("/credits", Credits);
