import { Problem } from "@/server/platform/problem";
import type { Viewer } from "../accounts/sessions";
import { resultsOf } from "../games/results";
import { getGameInSlot } from "../games/store";
import { dailySlot } from "./word";

export async function dailyResults(viewer: Viewer | null, number: number) {
  const slot = dailySlot(number);
  const own = await getGameInSlot(viewer, slot);
  if (!own || own.status === "playing")
    throw new Problem("FORBIDDEN", "Finish this word first, and then see how others did.");
  return resultsOf(viewer, { slot, player: { OR: [{ offBoards: false }, { id: own.playerId }] } });
}
