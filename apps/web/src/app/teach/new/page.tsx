import { NewClass } from "@/features/classes/new-class";
import { api, requireSignIn } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.startAClass") }));

async function Page() {
  await requireSignIn("/teach/new");
  const { list } = await api();
  return <NewClass initial={await list.mine()} ready={await list.starters()} />;
}

export default withMessages("/teach/new", Page);
