import { nameKeyOf } from "@jotto/database/accounts";
import { viewOf } from "@jotto/engine";
import { db } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { fromRow } from "../games/store";
import { tally, type Ended } from "../games/tally";
import { requireOwnList } from "../lists/store";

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

/** The words least often solved come first, then those that took longest. */
function hardest(tries: readonly Try[], count: number) {
  return groupBy(tries, ({ word }) => word)
    .map((group) => ({ word: group[0].word, ...tally(group) }))
    .sort((a, b) => a.solved / a.games - b.solved / b.games || (b.meanGuesses ?? 0) - (a.meanGuesses ?? 0))
    .slice(0, count);
}

/** Pupils are known by the name that they give, so one who changes device keeps one row. */
export async function classResults(owner: Viewer, listId: string) {
  const { name } = await requireOwnList(owner, listId);
  const rows = await db().game.findMany({
    where: { listId, kind: "class", status: { not: "playing" } },
    orderBy: { startedAt: "desc" },
    take: LATEST_GAMES,
  });
  const tries = rows.map((row) => {
    const { secret, status, turns } = viewOf(fromRow(row).state);
    return {
      player: row.alias ?? "(deleted account)",
      word: secret ?? "",
      status,
      guesses: turns.length,
    };
  });
  const players = groupBy(tries, ({ player }) => nameKeyOf(player)).map((group) => ({
    player: group[0].player,
    ...tally(group),
    hardestWords: hardest(group, 3).map(({ word }) => word),
  }));
  return {
    name,
    players: players.sort((a, b) => a.player.localeCompare(b.player)),
    hardestWords: hardest(tries, 10),
  };
}
