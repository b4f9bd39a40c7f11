import { accept, refuse, replyTo, sameReply, type Reply, type Result, type Rules, type Turn } from "../rules";
import type { GuessRequest, Strategy } from "../solver/strategy";
import type { Status } from "./player-game";

/** The computer guesses a word that the player keeps in mind. */
export interface ComputerGame {
  readonly mode: "computer-guesses";
  readonly rules: Rules;
  readonly strategy: Strategy;
  readonly seed: number;
  /** The player's word, if they asked to have replies scored for them. No strategy is ever given it. */
  readonly secret: string | null;
  /** Kept as they were played, so that a better strategy does not rewrite history. */
  readonly turns: readonly Turn[];
  readonly currentGuess: string | null;
  readonly stumped: boolean;
  readonly resigned: boolean;
}

export interface ReplyMove {
  readonly turn: number;
  /** The jots. One more than the word's length also means "correct". */
  readonly reply: number | "correct";
  readonly placed?: number;
  /** The guess being answered, for a player who may be looking at an old one. */
  readonly guess?: string;
}

export function newComputerGame(
  rules: Rules,
  strategy: Strategy,
  seed: number,
  secret: string | null = null,
): ComputerGame {
  const start = { turns: [], currentGuess: null, stumped: false, resigned: false };
  return { mode: "computer-guesses", rules, strategy, seed, secret, ...start };
}

export function computerStatus({ turns, stumped, resigned }: ComputerGame): Status {
  if (turns.at(-1)?.correct) return "solved";
  if (stumped) return "stumped";
  return resigned ? "resigned" : "playing";
}

/**
 * What to ask of the strategy, when it is the computer's move. A search can be slow, so the caller
 * runs it where it likes, and brings the result to `takeGuess`.
 */
export function guessRequest(game: ComputerGame): GuessRequest | null {
  if (computerStatus(game) !== "playing" || game.currentGuess !== null) return null;
  return { rules: game.rules, strategy: game.strategy, seed: game.seed, turns: game.turns };
}

export function takeGuess(game: ComputerGame, guess: string | null): ComputerGame {
  return { ...game, currentGuess: guess, stumped: guess === null };
}

const within = (count: number, most: number) => Number.isInteger(count) && count >= 0 && count <= most;

function readReply({ reply, placed }: ReplyMove, { length, feedback }: Rules): Result<Reply> {
  if (reply === "correct" || reply === length + 1) {
    return accept({ jots: length, ...(feedback === "placed" && { placed: length }), correct: true });
  }
  if (!within(reply, length)) return refuse({ code: "reply-out-of-range", length });
  if (feedback === "jots") return accept({ jots: reply, correct: false });

  const inPlace = placed ?? (reply === 0 ? 0 : NaN);
  if (!within(inPlace, reply)) return refuse({ code: "placed-out-of-range", jots: reply });
  // Every letter in its place can only be the word itself.
  return accept({ jots: reply, placed: inPlace, correct: inPlace === length });
}

function answer(game: ComputerGame, move: Omit<ReplyMove, "reply">, reply: Reply): Result<ComputerGame> {
  const answers = (word: string) => move.guess === undefined || move.guess === word;

  const past = game.turns[move.turn];
  if (past && answers(past.word) && sameReply(past, reply)) return accept(game);
  if (move.turn !== game.turns.length) return refuse({ code: "stale-turn" });

  const word = game.currentGuess;
  if (word === null || game.resigned) return refuse({ code: "game-over" });
  if (!answers(word)) return refuse({ code: "stale-turn" });
  return accept({ ...game, turns: [...game.turns, { word, ...reply }], currentGuess: null });
}

/** A reply that was already given gives back the very same game. */
export function giveReply(game: ComputerGame, move: ReplyMove): Result<ComputerGame> {
  if (game.secret !== null) return refuse({ code: "wrong-mode" });
  const reply = readReply(move, game.rules);
  return reply.ok ? answer(game, move, reply.value) : reply;
}

/** Replies for a player who has told the game their word. */
export function scoreGuess(game: ComputerGame, turn: number): Result<ComputerGame> {
  if (game.secret === null) return refuse({ code: "wrong-mode" });
  if (turn < game.turns.length) return accept(game);
  return answer(game, { turn }, replyTo(game.currentGuess ?? "", game.secret, game.rules));
}

/** Changes an earlier reply. The turns after it are dropped, since they were built on it. */
export function correctReply(game: ComputerGame, move: ReplyMove): Result<ComputerGame> {
  const past = game.turns[move.turn];
  if (!past) return refuse({ code: "stale-turn" });
  const rewound = { ...game, turns: game.turns.slice(0, move.turn), currentGuess: past.word, stumped: false };
  const corrected = giveReply(rewound, move);
  const unchanged = corrected.ok && corrected.value.turns.slice(-1).every((turn) => sameReply(turn, past));
  return unchanged ? accept(game) : corrected;
}
