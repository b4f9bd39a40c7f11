import type { Rules, Turn } from "../rules";
import type { Strategy } from "../solver/strategy";
import { statusOf, turnsOf, type Game, type Mode } from "./game";
import type { Status } from "./player-game";

export interface GameView {
  readonly mode: Mode;
  readonly status: Status;
  readonly rules: Rules;
  readonly strategy: Strategy | null;
  /** The game knows the player's word, and replies for them. */
  readonly scoresItself: boolean;
  readonly turns: Turn[];
  readonly guessesLeft: number | null;
  /** The computer's guess that awaits a reply. */
  readonly currentGuess: string | null;
  /** Null until the game is over. */
  readonly secret: string | null;
}

function secretOf(game: Game): string | null {
  return game.secret ?? turnsOf(game).find((turn) => turn.correct)?.word ?? null;
}

/** All that the player may see. It names each field, so that a new one is hidden until it is added here. */
export function viewOf(game: Game): GameView {
  const { mode, rules } = game;
  const status = statusOf(game);
  const turns = turnsOf(game);
  const playing = status === "playing";
  return {
    mode,
    status,
    rules,
    strategy: mode === "computer-guesses" ? game.strategy : null,
    scoresItself: mode === "computer-guesses" && game.secret !== null,
    turns,
    guessesLeft: rules.guessLimit === null ? null : rules.guessLimit - turns.length,
    currentGuess: mode === "computer-guesses" && playing ? game.currentGuess : null,
    secret: playing ? null : secretOf(game),
  };
}
