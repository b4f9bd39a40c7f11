"use client";

import { ComputerGuesses } from "./computer-guesses";
import { useGame, type Game } from "./game";
import { PlayerGuesses } from "./player-guesses";
import { GameGone } from "./whose-game";

export function Play({ initial }: { initial: Game }) {
  const { game, gone } = useGame(initial);
  if (gone) return <GameGone game={game} />;
  return game.mode === "player-guesses" ? <PlayerGuesses game={game} /> : <ComputerGuesses game={game} />;
}
