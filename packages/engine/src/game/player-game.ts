import { accept, checkWord, readWord, refuse, replyTo } from "../rules";
import type { Lexicon, Result, Rules, Turn } from "../rules";

/** A game is "stopped" when its match ends first. */
export const STATUSES = ["playing", "solved", "out-of-guesses", "stumped", "resigned", "stopped"] as const;
export type Status = (typeof STATUSES)[number];

/** The player guesses a hidden word. */
export interface PlayerGame {
  readonly mode: "player-guesses";
  readonly rules: Rules;
  readonly secret: string;
  readonly guesses: readonly string[];
  readonly resigned: boolean;
  readonly stopped?: true;
  /** A puzzle's guesses, which are given at the start and cost no turn. */
  readonly clues?: readonly string[];
}

export interface GuessMove {
  /** How many turns the player had played before this one. */
  readonly turn: number;
  readonly word: string;
}

export function newPlayerGame(rules: Rules, secret: string): PlayerGame {
  return { mode: "player-guesses", rules, secret, guesses: [], resigned: false };
}

export function playerTurns({ guesses, secret, rules }: PlayerGame): Turn[] {
  return guesses.map((word) => ({ word, ...replyTo(word, secret, rules) }));
}

export const playerClues = (game: PlayerGame): Turn[] => playerTurns({ ...game, guesses: game.clues ?? [] });

export function playerStatus({ guesses, secret, rules, resigned, stopped }: PlayerGame): Status {
  if (guesses.at(-1) === secret) return "solved";
  if (guesses.length === rules.guessLimit) return "out-of-guesses";
  return resigned ? "resigned" : stopped ? "stopped" : "playing";
}

/** Ends a game through no choice of its player. One that is already over stays as it is. */
export const stop = (game: PlayerGame): PlayerGame =>
  playerStatus(game) === "playing" ? { ...game, stopped: true } : game;

/** A move that was already made gives back the very same game. */
export function makeGuess(game: PlayerGame, move: GuessMove, lexicon: Lexicon): Result<PlayerGame> {
  if (game.guesses[move.turn] === readWord(move.word, lexicon)) return accept(game);
  if (move.turn !== game.guesses.length) return refuse({ code: "stale-turn" });
  if (playerStatus(game) !== "playing") return refuse({ code: "game-over" });

  const word = checkWord(move.word, lexicon);
  if (!word.ok) return word;
  if ([...(game.clues ?? []), ...game.guesses].includes(word.value))
    return refuse({ code: "already-guessed", word: word.value });
  return accept({ ...game, guesses: [...game.guesses, word.value] });
}
