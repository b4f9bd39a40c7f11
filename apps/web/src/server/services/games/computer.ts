import { guessRequest, takeGuess, type Game, type Lexicon } from "@jotto/engine";
import { runtime } from "@/server/platform/runtime";

/** Lets the computer guess, if it is its move. Nothing is stored until it has, so a busy solver leaves no game stuck. */
export async function withComputerMove(game: Game, lexicon: Lexicon): Promise<Game> {
  if (game.mode !== "computer-guesses") return game;
  const request = guessRequest(game);
  return request ? takeGuess(game, await runtime().solver.guess(lexicon, request)) : game;
}
