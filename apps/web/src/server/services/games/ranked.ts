import { isDeepStrictEqual } from "node:util";
import { DIFFICULTIES, resign, STANDARD_RULES, type Difficulty, type Rules } from "@jotto/engine";
import { isUniqueViolation } from "@/server/platform/database-errors";
import { Problem } from "@/server/platform/problem";
import { db, now } from "@/server/platform/runtime";
import { HOUR, shifted } from "@/server/platform/time";
import type { Viewer } from "../accounts/sessions";
import {
  fromRow,
  getGameInSlot,
  insertGame,
  requireOwnGame,
  saveGame,
  type NewGame,
  type StoredGame,
} from "./store";

const ABANDONED_AFTER = 48 * HOUR;

const slotFor = (difficulty: Difficulty) => `ranked:${difficulty}`;
const abandonedBefore = () => shifted(now(), -ABANDONED_AFTER);

export function requireRankable(player: Viewer, listId: string | undefined, rules: Rules): void {
  if (!player.name) throw new Problem("UNAUTHORIZED", "Sign in to play a ranked game.");
  if (listId !== undefined || !isDeepStrictEqual(rules, STANDARD_RULES)) {
    throw new Problem(
      "BAD_REQUEST",
      "A ranked game uses the built-in five-letter words and the standard rules.",
    );
  }
}

export async function openRankedGameId(
  viewer: Viewer | null,
  difficulty: Difficulty,
): Promise<string | null> {
  return (await getGameInSlot(viewer, slotFor(difficulty)))?.id ?? null;
}

/** Gives up the player's open game of this difficulty, and takes its place. */
export async function insertRankedGame(
  player: Viewer,
  difficulty: Difficulty,
  game: Omit<NewGame, "kind">,
): Promise<StoredGame> {
  const slot = slotFor(difficulty);
  for (;;) {
    const open = await getGameInSlot(player, slot);
    if (open) await saveGame(open, resign(open.state));
    try {
      return await insertGame({ ...game, kind: "ranked", difficulty, slot });
    } catch (error) {
      // Another tab moved in the open game, or began one, in between.
      if (!isUniqueViolation(error)) throw error;
    }
  }
}

/** The viewer's game as it stands now: a ranked one that was left too long is given up first. */
export async function requireCurrentGame(viewer: Viewer | null, gameId: string): Promise<StoredGame> {
  const game = await requireOwnGame(viewer, gameId);
  const abandoned = game.kind === "ranked" && game.status === "playing" && game.movedAt <= abandonedBefore();
  return abandoned ? ((await saveGame(game, resign(game.state))) ?? requireOwnGame(viewer, gameId)) : game;
}

/** For the games whose players never come back. */
export async function giveUpAbandonedGames(): Promise<void> {
  const where = { slot: { in: DIFFICULTIES.map(slotFor) }, movedAt: { lte: abandonedBefore() } };
  for (const game of (await db().game.findMany({ where, take: 1000 })).map(fromRow)) {
    await saveGame(game, resign(game.state));
    // The embedded database answers without yielding, and would keep requests waiting.
    await new Promise(setImmediate);
  }
}
