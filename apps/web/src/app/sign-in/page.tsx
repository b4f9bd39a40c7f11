import { SignIn } from "@/features/account/sign-in";
import { api } from "@/server/api/caller";

export const metadata = { title: "Sign in" };

export default async function Page() {
  const { account } = await api();
  const [me, providers] = await Promise.all([account.me(), account.providers()]);
  return <SignIn {...{ me, providers }} />;
}
