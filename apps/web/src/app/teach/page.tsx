import { MyClasses } from "@/features/classes/my-classes";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.myClasses") }));

async function Page() {
  const caller = await api();
  const [{ name }, mine] = await Promise.all([caller.account.me(), caller.class.mine()]);
  return <MyClasses signedIn={name !== null} initial={mine} />;
}

export default withMessages("/teach", Page);
