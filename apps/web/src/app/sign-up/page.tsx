import { redirect } from "next/navigation";
import { SignUp } from "@/features/account/sign-up";
import { api } from "@/server/api/caller";

export const metadata = { title: "Sign up" };

export default async function Page() {
  // As after a reload at the recovery code, which the account page can make anew.
  if ((await (await api()).account.me()).name) redirect("/account");
  return <SignUp />;
}
