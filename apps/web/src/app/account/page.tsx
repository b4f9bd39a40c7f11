import { Account } from "@/features/account/account";
import { requireSignIn } from "@/server/api/caller";

export const metadata = { title: "Your account" };

export default async function Page() {
  return <Account name={await requireSignIn("/account")} />;
}
