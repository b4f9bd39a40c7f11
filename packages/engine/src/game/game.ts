import type { Turn } from "../rules";
import { computerStatus, type ComputerGame } from "./computer-game";
import { playerClues, playerStatus, playerTurns, type PlayerGame, type Status } from "./player-game";

export type Game = PlayerGame | ComputerGame;

export const MODES = ["player-guesses", "computer-guesses"] as const;
export type Mode = Game["mode"];

export const statusOf = (game: Game): Status =>
  game.mode === "player-guesses" ? playerStatus(game) : computerStatus(game);

export const turnsOf = (game: Game): Turn[] =>
  game.mode === "player-guesses" ? playerTurns(game) : [...game.turns];

/** A game that is already over stays as it is. */
export const resign = <G extends Game>(game: G): G =>
  statusOf(game) === "playing" ? { ...game, resigned: true } : game;

export const cluesOf = (game: Game): Turn[] => (game.mode === "player-guesses" ? playerClues(game) : []);
