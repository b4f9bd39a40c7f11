import { Me } from "@/features/account/me";
import { api } from "@/server/api/caller";

export const metadata = { title: "Me" };

export default async function Page() {
  return <Me initial={await (await api()).account.me()} />;
}
