import { redirect } from "next/navigation";
import { Account } from "@/features/account/account";
import { api } from "@/server/api/caller";

export const metadata = { title: "Your account" };

export default async function Page() {
  const { name } = await (await api()).account.me();
  return name ? <Account name={name} /> : redirect("/sign-in");
}
