import { randomInt } from "node:crypto";
import {
  checkShape,
  GUESS_LIMITS,
  newComputerGame,
  newPlayerGame,
  STANDARD_RULES,
  type Lexicon,
} from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { resolveWords, type GameChoice } from "./choice";
import { withComputerMove } from "./computer";
import { insertRankedGame, requireRankable } from "./ranked";
import { requireAccepted } from "./refusals";
import { drawSecret, requireSecrets } from "./secrets";
import { insertGame } from "./store";
import { present } from "./view";

function requireFindable(text: string, lexicon: Lexicon): string {
  const word = requireAccepted(checkShape(text, lexicon));
  if (lexicon.words.includes(word)) return word;
  throw new Problem("BAD_REQUEST", `“${word}” is not in the computer’s list, so it could never find it.`);
}

/** `word` is the player's own, told so that replies are scored for them. It stays out of the stored choice. */
export async function startGame(player: Viewer, { word, ...choice }: GameChoice & { word?: string }) {
  const { length, source } = await resolveWords(player, choice);
  const rules = { ...STANDARD_RULES, length };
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
  requireRankable(player, choice);
  return present(await insertRankedGame(player, choice.difficulty, { ...game, state }));
}
