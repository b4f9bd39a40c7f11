import { Account } from "@/features/account/account";
import { api, requireSignIn } from "@/server/api/caller";
import { withMessages } from "@/app/messages";

export const metadata = { title: "Your account" };

async function Page() {
  const name = await requireSignIn("/account");
  const settings = await (await api()).account.settings();
  return <Account name={name} initial={settings} />;
}

export default withMessages("/account", Page);
