import { History } from "@/features/history/history";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.history") }));

async function Page() {
  const { history } = await api();
  const [firstPage, statistics, lists] = await Promise.all([
    history.list(),
    history.statistics(),
    history.lists(),
  ]);
  return <History {...{ firstPage, statistics, lists }} />;
}

export default withMessages("/history", Page);
