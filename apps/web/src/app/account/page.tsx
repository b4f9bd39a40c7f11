import { Account } from "@/features/account/account";
import { api, requireSignIn } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("title.yourAccount") }));

async function Page() {
  const name = await requireSignIn("/account");
  const settings = await (await api()).account.settings();
  return <Account name={name} initial={settings} />;
}

export default withMessages("/account", Page);
