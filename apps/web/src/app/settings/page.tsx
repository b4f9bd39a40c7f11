import { Settings } from "@/features/me/settings";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("common.settings") }));

function Page() {
  return <Settings />;
}

export default withMessages("/settings", Page);
