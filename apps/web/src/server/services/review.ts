import { createHash } from "node:crypto";
import { Problem } from "@/server/platform/problem";
import { runtime } from "@/server/platform/runtime";
import type { Viewer } from "./accounts/sessions";
import { lexiconFor, requireOwnGame } from "./games/store";
import { summarise } from "./games/view";

/** The same game always gets the same review. */
const seedOf = (gameId: string) => createHash("sha256").update(gameId).digest().readUInt32BE();

export async function getReview(viewer: Viewer | null, gameId: string) {
  const stored = await requireOwnGame(viewer, gameId);
  const game = summarise(stored);
  if (game.status === "playing") throw new Problem("BAD_REQUEST", "A game is reviewed once it is over.");
  const { rules, turns, secret } = game;
  const request = { rules, turns, secret, seed: seedOf(game.id) };
  return { game, ...(await runtime().solver.review(await lexiconFor(stored), request)) };
}
