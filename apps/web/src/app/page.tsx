import { Home } from "@/features/home/home";
import { api } from "@/server/api/caller";

export default async function Page() {
  const { account, daily, duel, game, list } = await api();
  const [{ name }, today, games, duels, myLists] = await Promise.all([
    account.me(),
    daily.today(),
    game.inProgress(),
    duel.inProgress(),
    list.mine(),
  ]);
  return <Home signedIn={name !== null} {...{ today, games, duels, myLists }} />;
}
