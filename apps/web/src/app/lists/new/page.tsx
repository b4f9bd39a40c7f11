import { NewList } from "@/features/lists/new-list";
import { requireSignIn } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.addAList") }));

async function Page() {
  await requireSignIn("/lists/new");
  return <NewList />;
}

export default withMessages("/lists/new", Page);
