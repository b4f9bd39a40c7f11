import { randomInt } from "node:crypto";
import { candidates, checkShape, diagnose, lettersOf, statusOf, turnsOf } from "@jotto/engine";
import { Problem } from "@/server/platform/problem";
import { runtime } from "@/server/platform/runtime";
import type { Viewer } from "../accounts/sessions";
import { FEW_WORDS, reasonAbout } from "./reasoning";
import { requireAccepted } from "./refusals";
import { lexiconFor, requireOwnGame } from "./store";

async function requireAssistable(viewer: Viewer | null, gameId: string) {
  const game = await requireOwnGame(viewer, gameId);
  if (game.kind !== "casual") throw new Problem("FORBIDDEN", "Assists are for casual games only.");
  return {
    lexicon: await lexiconFor(game),
    position: { rules: game.state.rules, turns: turnsOf(game.state) },
  };
}

/** The words left are counted and never named, since the secret is one of them. */
export async function assist(viewer: Viewer | null, gameId: string, afterTurns?: number) {
  const { lexicon, position } = await requireAssistable(viewer, gameId);
  return reasonAbout(
    lexicon,
    { ...position, turns: position.turns.slice(0, afterTurns) },
    { nameWords: false },
  );
}

/** The smart computer's guess. When that may well be the secret, only its start is told. */
export async function hint(viewer: Viewer | null, gameId: string) {
  const { lexicon, position } = await requireAssistable(viewer, gameId);
  const word = await runtime().solver.guess(lexicon, {
    ...position,
    strategy: "smart",
    seed: randomInt(2 ** 32),
  });
  if (word === null) throw new Problem("BAD_REQUEST", "No word fits these replies.");
  const left = candidates(lexicon, position);
  const whole = left.length > FEW_WORDS || !left.includes(word);
  return {
    whole,
    letters: whole
      ? word
      : lettersOf(word)
          .slice(0, Math.floor(lexicon.length / 2))
          .join(""),
  };
}

export async function explainStump(viewer: Viewer | null, gameId: string, text: string) {
  const game = await requireOwnGame(viewer, gameId);
  const { state } = game;
  if (state.mode !== "computer-guesses" || statusOf(state) !== "stumped") {
    throw new Problem("BAD_REQUEST", "The computer is not stumped in this game.");
  }
  const lexicon = await lexiconFor(game);
  const word = requireAccepted(checkShape(text, lexicon));
  return { word, ...diagnose(lexicon, state, word) };
}
