import { todaysWord } from "../daily/word";
import { summarise } from "../games/view";
import { pageOfGames } from "./history";

const BATCH = 500;

/** Every game, as its player may see it. Files get passed around, so today's daily keeps its words back. */
export async function* exportedGames(playerId: string) {
  const today = await todaysWord();
  for (let cursor: string | undefined, more = true; more;) {
    const games = await pageOfGames(playerId, { cursor }, BATCH);
    for (const game of games.map(summarise)) {
      const { id, startedAt, kind, mode, difficulty, strategy, rules, listName, status, secret, turns } =
        game;
      const words = game.dailyNumber === today.number ? { secret: null, turns: [] } : { secret, turns };
      yield {
        id,
        startedAt,
        kind,
        mode,
        difficulty,
        strategy,
        rules,
        list: listName,
        status,
        outcome: game.outcome,
        guesses: turns.length,
        ...words,
      };
    }
    cursor = games.at(-1)?.id;
    more = games.length === BATCH;
  }
}
