"use client";

import { redirect } from "next/navigation";
import { lazy, Suspense } from "react";
import { useGame, type Game } from "./game";
import { KINDS } from "./kinds";
import { PlayerGuesses } from "./player-guesses";

// It has no Suspense boundary, so the page waits for it and never shows buttons that do not work yet.
const ComputerGuesses = lazy(() => import("./computer-guesses"));
const GameGone = lazy(() => import("./game-gone"));

export function Play({ initial }: { initial: Game }) {
  const { game, gone } = useGame(initial);
  // A game against others is played on its match’s page, which hears their moves.
  const page = initial.status === "playing" && KINDS[initial.kind].page?.(initial);
  if (page) redirect(page);
  if (gone)
    return (
      <Suspense>
        <GameGone game={game} />
      </Suspense>
    );
  return game.mode === "player-guesses" ? <PlayerGuesses game={game} /> : <ComputerGuesses game={game} />;
}
