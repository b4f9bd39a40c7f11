import { Friends } from "@/features/friends/friends";
import { api } from "@/server/api/caller";

export const metadata = { title: "Play with friends" };

export default async function Page() {
  return <Friends challenges={await (await api()).challenge.mine()} />;
}
