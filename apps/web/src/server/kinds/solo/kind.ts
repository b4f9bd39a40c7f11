import { setImmediate as letOthersRun } from "node:timers/promises";
import { resign } from "@jotto/engine";
import { isOwnAndOver, type Kind } from "@/server/games/kind";
import { findGames, saveMove } from "@/server/games/store";
import { stumpVerdictOf } from "@/server/games/view";
import { clockTime, now } from "@/server/platform/runtime";
import { HOUR, MINUTE, shifted } from "@/server/platform/time";
import { recordStandings } from "@/server/rankings/standings";

export const casualKind: Kind = {
  showsSecret: isOwnAndOver,
  coached: true,
  inStatistics: true,
  /** A corrected reply may take an outcome back, or change it. */
  async onMove(game, next) {
    const stumpOutcome = (await stumpVerdictOf(game, next))?.outcome ?? null;
    if (stumpOutcome === game.stumpOutcome) return undefined;
    return async (tx) => {
      await tx.game.update({ where: { id: game.id }, data: { stumpOutcome } });
    };
  },
};

const ABANDONED_AFTER = 48 * HOUR;

/** Open ranked games, selected as their partial index is defined. */
const OPEN = { status: "playing", difficulty: { not: null } };

const abandonedBefore = () => shifted(clockTime(), -ABANDONED_AFTER);

/** For the games whose players never come back. */
export async function giveUpAbandonedGames(): Promise<void> {
  const where = { ...OPEN, movedAt: { lte: abandonedBefore() } };
  for (const game of await findGames({ where, take: 1000 })) {
    await saveMove(game, resign(game.state));
    // The embedded database answers without yielding, and would keep requests waiting.
    await letOthersRun();
  }
}

export const rankedKind: Kind = {
  showsSecret: isOwnAndOver,
  inStatistics: true,
  onEnd: recordStandings,
  async settle(game) {
    if (game.movedAt > abandonedBefore()) return false;
    await saveMove(game, resign(game.state));
    return true;
  },
  async onLongOutage(tx, pause) {
    await tx.$executeRaw`
      UPDATE "Game" SET "movedAt" = LEAST("movedAt" + ${pause}::float8 * interval '1 millisecond', ${now()})
      WHERE difficulty IS NOT NULL AND status = 'playing'`;
  },
  chores: [{ run: giveUpAbandonedGames, every: MINUTE }],
};
