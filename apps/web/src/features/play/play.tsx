"use client";

import { ComputerGuesses } from "./computer-guesses";
import { useGame, type Game } from "./game";
import { PlayerGuesses } from "./player-guesses";

export function Play({ initial }: { initial: Game }) {
  const game = useGame(initial);
  return game.mode === "player-guesses" ? <PlayerGuesses game={game} /> : <ComputerGuesses game={game} />;
}
