import { Me } from "@/features/me/me";
import { api } from "@/server/api/caller";

export const metadata = { title: "Me" };

export default async function Page() {
  const { account, progress } = await api();
  return <Me viewer={await account.me()} progress={await progress.get({ wait: false })} />;
}
