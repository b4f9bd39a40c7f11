import { db } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { requireCurrentGame } from "./ranked";
import { fromRow } from "./store";
import { present, summarise } from "./view";

const MOST_LISTED = 20;

export const getGame = async (viewer: Viewer | null, gameId: string) =>
  present(await requireCurrentGame(viewer, gameId));

export async function gamesInProgress(viewer: Viewer | null) {
  if (!viewer) return [];
  const rows = await db().game.findMany({
    where: { playerId: viewer.id, status: "playing" },
    orderBy: { movedAt: "desc" },
    take: MOST_LISTED,
  });
  return rows.map((row) => summarise(fromRow(row)));
}
