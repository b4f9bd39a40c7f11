import { ReadyLists } from "@/features/lists/ready-lists";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({
  title: t("title.readyLists"),
  description: t("preview.listsWithClues"),
}));

async function Page() {
  return <ReadyLists lists={await (await api()).list.starters()} />;
}

export default withMessages("/lists/ready", Page);
