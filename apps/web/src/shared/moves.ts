// Each move, as the engine makes it. Where the game is kept is the caller's business.
import {
  accept,
  correctReply,
  giveReply,
  guessRequest,
  makeGuess,
  refuse,
  resign,
  scoreGuess,
  takeGuess,
  type Game,
  type GuessMove,
  type Lexicon,
  type ReplyMove,
  type Result,
} from "@jotto/engine";
import type { Solver } from "./solver";

export type Move = (game: Game, lexicon: Lexicon) => Result<Game>;

const WRONG_MODE = refuse({ code: "wrong-mode" });

export const MOVES = {
  guess:
    (move: GuessMove): Move =>
    (game, lexicon) =>
      game.mode === "player-guesses" ? makeGuess(game, move, lexicon) : WRONG_MODE,
  reply:
    (move: ReplyMove): Move =>
    (game) =>
      game.mode === "computer-guesses" ? giveReply(game, move) : WRONG_MODE,
  correct:
    (move: ReplyMove): Move =>
    (game) =>
      game.mode === "computer-guesses" ? correctReply(game, move) : WRONG_MODE,
  score:
    (turn: number): Move =>
    (game) =>
      game.mode === "computer-guesses" ? scoreGuess(game, turn) : WRONG_MODE,
  resign: (): Move => (game) => accept(resign(game)),
};

/** Lets the computer guess, if it is its move. Nothing is stored until it has, so a busy solver leaves no game stuck. */
export async function withComputerMove(solver: Solver, game: Game, lexicon: Lexicon): Promise<Game> {
  if (game.mode !== "computer-guesses") return game;
  const request = guessRequest(game);
  return request ? takeGuess(game, await solver.guess(lexicon, request)) : game;
}
