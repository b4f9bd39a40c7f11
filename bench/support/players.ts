import { randomInt } from "node:crypto";
import { lexiconOf, replyTo, STANDARD_RULES, type Status } from "@jotto/engine";
import { ENGLISH } from "@jotto/words/english";
import type { Client } from "@jotto/harness";
import { millisecondsFor } from "./timing";

export interface Game {
  readonly id: string;
  readonly status: Status;
  readonly turns: readonly unknown[];
  readonly currentGuess: string | null;
}

/** Makes a player's next move, and gives the time that it took. */
export type Move = () => Promise<number>;

export const { words, secretCount } = lexiconOf(ENGLISH, STANDARD_RULES);

export function guesser(client: Client): Move {
  let game: Game | undefined;
  return async () => {
    if (game?.status !== "playing")
      game = await client.mutate<Game>("game.start", { mode: "player-guesses", difficulty: "easy" });
    const turn = game.turns.length;
    const move = { gameId: game.id, turn, word: words[turn] };
    return millisecondsFor(async () => (game = await client.mutate<Game>("game.guess", move)));
  };
}

export function opponentOf(strategy: "smart" | "random", client: Client): Move {
  let game: Game | undefined;
  let secret = "";
  async function move() {
    if (game?.status !== "playing" || game.currentGuess === null) {
      secret = words[randomInt(secretCount)] ?? "";
      return client.mutate<Game>("game.start", { mode: "computer-guesses", strategy });
    }
    const { jots, correct } = replyTo(game.currentGuess, secret, STANDARD_RULES);
    const reply = correct ? "correct" : jots;
    return client.mutate<Game>("game.reply", { gameId: game.id, turn: game.turns.length, reply });
  }
  return () => millisecondsFor(async () => (game = await move()));
}

export async function playUntil(end: number, move: Move): Promise<number[]> {
  const times = [];
  while (performance.now() < end) times.push(await move());
  return times;
}
