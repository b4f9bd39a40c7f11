import { Account } from "@/features/account/account";
import { api, requireSignIn } from "@/server/api/caller";

export const metadata = { title: "Your account" };

export default async function Page() {
  const name = await requireSignIn("/account");
  const settings = await (await api()).account.settings();
  return <Account name={name} initial={settings} />;
}
