import { Me } from "@/features/me/me";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({ title: t("place.me") }));

async function Page() {
  const { account, progress } = await api();
  return <Me viewer={await account.me()} progress={await progress.get({ wait: false })} />;
}

export default withMessages("/me", Page);
