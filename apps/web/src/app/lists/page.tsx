import { MyLists } from "@/features/lists/my-lists";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.myLists") }));

async function Page() {
  const { account, list } = await api();
  const [{ name }, mine] = await Promise.all([account.me(), list.mine()]);
  return <MyLists signedIn={name !== null} initial={mine} />;
}

export default withMessages("/lists", Page);
