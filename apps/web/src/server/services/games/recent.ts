// Games as this process last wrote them, which spares the next move a read. Another process may have
// written since, so a recalled game is good only as the ground for a conditional write.
import { LRUCache } from "lru-cache";
import { now } from "@/server/platform/runtime";
import { HOUR, shifted } from "@/server/platform/time";
import type { Viewer } from "../accounts/sessions";
import type { StoredGame } from "./store";

const written = new LRUCache<string, StoredGame>({ max: 10_000 });

export function remember(game: StoredGame): StoredGame {
  written.set(game.id, game);
  return game;
}

/** Not one that was left for long, since a ranked game may then be due to be given up. */
export function recall(viewer: Viewer | null, id: string): StoredGame | null {
  const game = written.get(id);
  return game && game.playerId === viewer?.id && game.movedAt > shifted(now(), -HOUR) ? game : null;
}
