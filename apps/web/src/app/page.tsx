import { Home } from "@/features/home/home";
import { api } from "@/server/api/caller";
import { withMessages } from "@/app/messages";

async function Page() {
  const { account, duel, game, list, puzzle } = await api();
  const [me, games, duels, myLists, puzzles] = await Promise.all([
    account.me(),
    game.inProgress(),
    duel.inProgress(),
    list.mine(),
    puzzle.progress(),
  ]);
  return (
    <Home
      signedIn={me.name !== null}
      isNew={me.name === null && me.guestGames === 0}
      {...{ games, duels, myLists, puzzles }}
    />
  );
}

export default withMessages("/", Page);
