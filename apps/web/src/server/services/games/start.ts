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
import { requireAccepted } from "./refusals";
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
  const lexicon = await runtime().dictionaries.lexicon(source, rules);
  const secret = lexicon.secretCount > 0 && lexicon.words[randomInt(lexicon.secretCount)];
  if (!secret) throw new Problem("BAD_REQUEST", `This list has no ${length}-letter word to play with.`);

  const state =
    choice.mode === "player-guesses"
      ? newPlayerGame({ ...rules, guessLimit: GUESS_LIMITS[choice.difficulty] }, secret)
      : await withComputerMove(
          newComputerGame(
            rules,
            choice.strategy,
            randomInt(2 ** 32),
            word === undefined ? null : requireFindable(word, lexicon),
          ),
          lexicon,
        );
  return present(await insertGame({ playerId: player.id, kind: "casual", ...source, choice, state }));
}
