import { randomInt } from "node:crypto";
import { GUESS_LIMITS, newComputerGame, newPlayerGame, STANDARD_RULES } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { resolveWords, type GameChoice } from "./choice";
import { withComputerMove } from "./computer";
import { insertGame } from "./store";
import { present } from "./view";

export async function startGame(player: Viewer, choice: GameChoice) {
  const { length, source } = await resolveWords(player, choice);
  const rules = { ...STANDARD_RULES, length };
  const lexicon = await runtime().dictionaries.lexicon(source, rules);
  const secret = lexicon.secretCount > 0 && lexicon.words[randomInt(lexicon.secretCount)];
  if (!secret) throw new Problem("BAD_REQUEST", `This list has no ${length}-letter word to play with.`);

  const state =
    choice.mode === "player-guesses"
      ? newPlayerGame({ ...rules, guessLimit: GUESS_LIMITS[choice.difficulty] }, secret)
      : withComputerMove(newComputerGame(rules, choice.strategy, randomInt(2 ** 32)), lexicon);
  return present(await insertGame({ playerId: player.id, kind: "casual", ...source, choice, state }));
}
