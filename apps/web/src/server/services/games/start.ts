import { randomInt } from "node:crypto";
import { GUESS_LIMITS, newComputerGame, newPlayerGame, STANDARD_RULES } from "@jotto/engine";
import type { Difficulty, Lexicon, Strategy } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { withComputerMove } from "./computer";
import { insertGame } from "./store";
import { present } from "./view";

type GameChoice =
  { mode: "player-guesses"; difficulty: Difficulty } | { mode: "computer-guesses"; strategy: Strategy };

function drawSecret({ words, secretCount, length }: Lexicon): string {
  const secret = secretCount > 0 && words[randomInt(secretCount)];
  if (!secret) throw new Problem("BAD_REQUEST", `This list has no ${length}-letter word to play with.`);
  return secret;
}

export async function startGame(player: Viewer, choice: GameChoice) {
  const { dictionaries } = runtime();
  const dictionaryId = dictionaries.englishId;
  const lexicon = await dictionaries.lexicon(dictionaryId, STANDARD_RULES);
  const state =
    choice.mode === "player-guesses"
      ? newPlayerGame({ ...STANDARD_RULES, guessLimit: GUESS_LIMITS[choice.difficulty] }, drawSecret(lexicon))
      : withComputerMove(newComputerGame(STANDARD_RULES, choice.strategy, randomInt(2 ** 32)), lexicon);
  return present(await insertGame({ playerId: player.id, kind: "casual", dictionaryId, state }));
}
