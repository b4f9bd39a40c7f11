import { Home } from "@/features/home/home";
import { api } from "@/server/api/caller";

export default async function Page() {
  const { account, daily, game, list } = await api();
  const [{ name }, today, inProgress, { lists }] = await Promise.all([
    account.me(),
    daily.today(),
    game.inProgress(),
    list.mine(),
  ]);
  return <Home signedIn={name !== null} {...{ today, inProgress, lists }} />;
}
