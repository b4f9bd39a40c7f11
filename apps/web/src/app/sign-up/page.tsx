import { redirect } from "next/navigation";
import { SignUp, SignUpsClosed } from "@/features/account/sign-up";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("common.signUp") }));

async function Page() {
  const { account } = await api();
  // This happens on a reload at the recovery code. The account page can make a new one.
  if ((await account.me()).name) redirect("/account");
  return (await account.signUpsOpen()) ? <SignUp /> : <SignUpsClosed />;
}

export default withMessages("/sign-up", Page);
