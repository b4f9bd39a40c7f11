"use client";

import { ComputerGuesses } from "./computer-guesses";
import type { Game } from "./game";
import { PlayerGuesses } from "./player-guesses";
import { useGame } from "./use-game";

export function Play({ initial }: { initial: Game }) {
  const game = useGame(initial);
  return game.mode === "player-guesses" ? <PlayerGuesses game={game} /> : <ComputerGuesses game={game} />;
}
