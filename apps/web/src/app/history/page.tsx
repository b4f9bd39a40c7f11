import { History } from "@/features/history/history";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.history") }));

async function Page() {
  const { history, list } = await api();
  const [firstPage, statistics, myLists] = await Promise.all([
    history.list(),
    history.statistics(),
    list.mine(),
  ]);
  return <History {...{ firstPage, statistics, myLists }} />;
}

export default withMessages("/history", Page);
