import { randomInt } from "node:crypto";
import { GUESS_LIMITS, newComputerGame, newPlayerGame } from "@jotto/engine";
import { runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { resolveWords, rulesFor, type GameChoice } from "./choice";
import { withComputerMove } from "./computer";
import { insertRankedGame, requireRankable } from "./ranked";
import { drawSecret, requireFindable, requireSecrets } from "./secrets";
import { insertGame } from "./store";
import { present } from "./view";

/** `word` is the player's own, told so that replies are scored for them. It stays out of the stored choice. */
export async function startGame(player: Viewer, { word, ...choice }: GameChoice & { word?: string }) {
  const { length, source } = await resolveWords(player, choice);
  const rules = rulesFor({ ...choice, length }, null);
  const lexicon = requireSecrets(await runtime().dictionaries.lexicon(source, rules));
  const game = { playerId: player.id, ...source, choice };

  if (choice.mode === "computer-guesses") {
    const secret = word === undefined ? null : requireFindable(word, lexicon);
    const state = await withComputerMove(
      newComputerGame(rules, choice.strategy, randomInt(2 ** 32), secret),
      lexicon,
    );
    return present(await insertGame({ ...game, kind: "casual", state }));
  }

  const state = newPlayerGame({ ...rules, guessLimit: GUESS_LIMITS[choice.difficulty] }, drawSecret(lexicon));
  if (!choice.ranked) return present(await insertGame({ ...game, kind: "casual", state }));
  requireRankable(player, choice.dictionaryId, rules);
  return present(await insertRankedGame(player, choice.difficulty, { ...game, state }));
}
