import { SignIn } from "@/features/account/sign-in";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("common.signIn") }));

async function Page() {
  const { account } = await api();
  const [me, providers] = await Promise.all([account.me(), account.providers()]);
  return <SignIn {...{ me, providers }} />;
}

export default withMessages("/sign-in", Page);
