import { Friends } from "@/features/friends/friends";
import { api } from "@/server/api/caller";

export const metadata = { title: "Together" };

export default async function Page() {
  const { challenge, duel, list, rival } = await api();
  const [challenges, rivals, duels, { lists }] = await Promise.all([
    challenge.mine(),
    rival.list(),
    duel.inProgress(),
    list.mine(),
  ]);
  return <Friends {...{ challenges, rivals, duels, lists }} />;
}
