import { Me } from "@/features/me/me";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";

export const metadata = { title: "Me" };

async function Page() {
  const { account, progress } = await api();
  return <Me viewer={await account.me()} progress={await progress.get({ wait: false })} />;
}

export default withMessages("/me", Page);
