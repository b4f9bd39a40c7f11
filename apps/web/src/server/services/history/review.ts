import { createHash } from "node:crypto";
import { Problem } from "@/server/platform/problem";
import { runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { suspectsFor } from "../games/assists";
import { maySeeSecret } from "../games/kind-table";
import { requireOwnGame } from "../games/store";
import { summarise } from "../games/view";

/** The same game always gets the same comparison. */
const seedOf = (gameId: string) => createHash("sha256").update(gameId).digest().readUInt32BE();

async function requireFinished(viewer: Viewer | null, gameId: string) {
  const stored = await requireOwnGame(viewer, gameId);
  const game = summarise(stored);
  if (!maySeeSecret(viewer?.id, { kind: stored.kind, match: stored.seat?.match, game: stored }))
    throw new Problem("BAD_REQUEST", "A game is reviewed once it is over.");
  return { game, lexicon: await suspectsFor(stored) };
}

export async function getReview(viewer: Viewer | null, gameId: string) {
  const { game, lexicon } = await requireFinished(viewer, gameId);
  return { game, ...(await runtime().solver.review(lexicon, { rules: game.rules, turns: game.turns })) };
}

/** Apart from the review, which need not wait for its searches. Null when the word was never told, or is masked. */
export async function getComparison(viewer: Viewer | null, gameId: string) {
  const { game, lexicon } = await requireFinished(viewer, gameId);
  const { rules, secret } = game;
  if (secret === null || !lexicon.accepted.has(secret)) return null;
  return runtime().solver.compare(lexicon, { rules, secret, seed: seedOf(gameId) });
}
