// The totals of one list, through every class that has played it.
import { nameKeyOf } from "@jotto/database/accounts";
import type { Viewer } from "../../accounts/sessions";
import { findGames } from "../../games/store";
import { totalsOf, type Ended } from "../../games/totals";
import { secretShownTo } from "../../games/view";
import { requireOwnList } from "../../lists/store";

const LATEST_GAMES = 5000;

interface Try extends Ended {
  readonly player: string;
  readonly word: string;
}

function groupBy(tries: readonly Try[], keyOf: (one: Try) => string): [Try, ...Try[]][] {
  const groups = new Map<string, [Try, ...Try[]]>();
  for (const one of tries) if (!groups.get(keyOf(one))?.push(one)) groups.set(keyOf(one), [one]);
  return [...groups.values()];
}

/** The words least often solved come first, then those that took longest. One always found at once is not hard. */
function hardest(tries: readonly Try[], count: number) {
  return groupBy(tries, ({ word }) => word)
    .map((group) => ({ word: group[0].word, ...totalsOf(group) }))
    .filter(({ games, solved, meanGuesses }) => solved < games || meanGuesses !== 1)
    .sort((a, b) => a.solved / a.games - b.solved / b.games || (b.meanGuesses ?? 0) - (a.meanGuesses ?? 0))
    .slice(0, count);
}

/** Pupils are known by the name that they give, so one who changes device keeps one row. */
export async function listResults(owner: Viewer, listId: string) {
  const { name } = await requireOwnList(owner, listId);
  const where = { listId, kind: "class", status: { not: "playing" } } as const;
  const tries = (await findGames({ where, orderBy: { startedAt: "desc" }, take: LATEST_GAMES })).map(
    (game) => ({
      player: game.seat?.name ?? "(deleted account)",
      word: secretShownTo(owner.id, game) ?? "",
      status: game.status,
      guesses: game.guesses,
    }),
  );
  const players = groupBy(tries, ({ player }) => nameKeyOf(player)).map((group) => ({
    player: group[0].player,
    ...totalsOf(group),
    hardestWords: hardest(group, 3).map(({ word }) => word),
  }));
  return {
    name,
    players: players.sort((a, b) => a.player.localeCompare(b.player)),
    hardestWords: hardest(tries, 10),
  };
}
