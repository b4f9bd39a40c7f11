// What a finished game's ending has to say: how it compares with the computer, and with the player's own games.
import type { Viewer } from "@/server/accounts/sessions";
import { suspectsFor } from "@/server/games/assists";
import { kindOf, kindsInStatistics } from "@/server/games/kind";
import { nullIfBusy } from "@/server/games/par";
import type { StoredGame } from "@/server/games/store";
import { summarise } from "@/server/games/view";
import { db, runtime } from "@/server/platform/runtime";
import { assessmentOf } from "./assessment";
import { requireFinished } from "./review";

/** The fewest guesses in an earlier win with the built-in words, under the same rules but for the limit. */
async function bestBefore({ id, playerId, movedAt, state }: StoredGame): Promise<number | null> {
  const [row] = await db().$queryRaw<{ best: number | null }[]>`
    SELECT min(guesses) AS best FROM "Game"
    WHERE "playerId" = ${playerId} AND id <> ${id} AND "movedAt" <= ${movedAt} AND "listName" IS NULL
      AND mode = 'player-guesses' AND status = 'solved' AND kind::text = ANY(${kindsInStatistics()}::text[])
      AND (state -> 'rules') - 'guessLimit' = ${JSON.stringify(state.rules)}::text::jsonb - 'guessLimit'`;
  return row?.best ?? null;
}

/** The wins in a row that a player had at that time. */
export async function streakTo({
  playerId,
  movedAt,
}: Pick<StoredGame, "playerId" | "movedAt">): Promise<number> {
  const games = { playerId, mode: "player-guesses", kind: { in: kindsInStatistics() } };
  const { _max: lastLoss } = await db().game.aggregate({
    where: { ...games, status: { in: ["out-of-guesses", "resigned"] }, movedAt: { lte: movedAt } },
    _max: { movedAt: true },
  });
  const since = { gt: lastLoss.movedAt ?? undefined, lte: movedAt };
  return db().game.count({ where: { ...games, status: "solved", movedAt: since } });
}

/** The figures are as of the game's end, so later games do not change them. */
export async function getHighlights(viewer: Viewer | null, gameId: string) {
  const game = await requireFinished(viewer, gameId);
  const { rules, turns, status, mode } = summarise(game);
  const isCountedWin = status === "solved" && mode === "player-guesses" && kindOf(game).inStatistics;
  const { count, byTurn } = await runtime().solver.wordsLeft(await suspectsFor(game), { rules, turns });
  const assessment = await assessmentOf(game).catch(nullIfBusy);
  return {
    skill: assessment?.skill ?? null,
    luck: assessment?.luck ?? null,
    par: assessment?.par ?? null,
    wordCount: byTurn[0] ?? count,
    wordsLeft: count,
    streak: isCountedWin ? await streakTo(game) : null,
    /** `before` is null for a first win. Games on a list are too unlike to have a record. */
    record: isCountedWin && game.listName === null ? { before: await bestBefore(game) } : null,
  };
}
