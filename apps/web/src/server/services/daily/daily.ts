import { newPlayerGame } from "@jotto/engine";
import { db, runtime } from "@/server/platform/runtime";
import { startOfDay } from "@/server/platform/time";
import type { Viewer } from "../accounts/sessions";
import { getGameInSlot, insertOnlyTry } from "../games/store";
import { present, summarise } from "../games/view";
import { DAILY_RULES, dailySlot, todaysWord } from "./word";

/** Days solved in a row. A day that is not yet lost does not break it. */
async function streakOf(viewer: Viewer, today: number): Promise<number> {
  const games = await db().game.findMany({
    where: { playerId: viewer.id, kind: "daily", slot: { not: null } },
    select: { dailyNumber: true, status: true },
  });
  const statuses = new Map(games.map(({ dailyNumber, status }) => [dailyNumber, status]));
  const last = (statuses.get(today) ?? "playing") === "playing" ? today - 1 : today;
  let streak = 0;
  while (statuses.get(last - streak) === "solved") streak++;
  return streak;
}

export async function describeToday(viewer: Viewer | null) {
  const { day, number } = await todaysWord();
  const game = await getGameInSlot(viewer, dailySlot(number));
  return {
    number,
    nextAt: startOfDay(day + 1).toISOString(),
    game: game && summarise(game),
    streak: viewer ? await streakOf(viewer, number) : 0,
  };
}

export async function startDaily(player: Viewer) {
  const { number, word } = await todaysWord();
  const game = await insertOnlyTry({
    playerId: player.id,
    kind: "daily",
    slot: dailySlot(number),
    dailyNumber: number,
    dictionaryId: runtime().dictionaries.englishId,
    state: newPlayerGame(DAILY_RULES, word),
  });
  return present(game);
}
