import { Friends } from "@/features/friends/friends";
import { api } from "@/server/api/caller";

export const metadata = { title: "Together" };

export default async function Page() {
  const { challenge, list } = await api();
  const [challenges, { lists }] = await Promise.all([challenge.mine(), list.mine()]);
  return <Friends initial={challenges} lists={lists} />;
}
