import { chooseGuess, guessRequest, takeGuess, type Game, type Lexicon } from "@jotto/engine";

/** Lets the computer guess, if it is its move. */
export function withComputerMove(game: Game, lexicon: Lexicon): Game {
  if (game.mode !== "computer-guesses") return game;
  const request = guessRequest(game);
  return request ? takeGuess(game, chooseGuess(lexicon, request)) : game;
}
