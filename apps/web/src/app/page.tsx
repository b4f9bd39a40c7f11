import { Home } from "@/features/home/home";
import { api } from "@/server/api/caller";

export default async function Page() {
  const { game, list } = await api();
  const [inProgress, { lists }] = await Promise.all([game.inProgress(), list.mine()]);
  return <Home inProgress={inProgress} lists={lists} />;
}
