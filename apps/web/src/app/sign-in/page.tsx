import { SignIn } from "@/features/account/sign-in";
import { api } from "@/server/api/caller";

export const metadata = { title: "Sign in" };

export default async function Page() {
  const { guestGames } = await (await api()).account.me();
  return <SignIn guestGames={guestGames} />;
}
