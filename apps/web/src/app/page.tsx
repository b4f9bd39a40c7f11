import { Home } from "@/features/home/home";
import { api } from "@/server/api/caller";

export default async function Page() {
  return <Home inProgress={await (await api()).game.inProgress()} />;
}
