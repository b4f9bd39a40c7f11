// Prints the time of one player's guesses, alone and while others keep the smart computer searching.
import { randomInt } from "node:crypto";
import { lexiconOf, replyTo, STANDARD_RULES, type Status } from "@jotto/engine";
import { ENGLISH } from "@jotto/words/english";
import { createCluster } from "../scripts/postgres.js";
import { Client } from "./harness/client";
import { runBenchmark } from "./harness/run";
import { startServer } from "./harness/server";
import { millisecondsFor, percentile } from "./harness/timing";

const OTHERS = 4;
const ROUNDS = 10;
const SPELL_MS = 1500;

interface Game {
  readonly id: string;
  readonly status: Status;
  readonly turns: readonly unknown[];
  readonly currentGuess: string | null;
}

/** Makes a player's next move, and gives the time that it took. */
type Move = () => Promise<number>;

const { words, secretCount } = lexiconOf(ENGLISH, STANDARD_RULES);

function guesser(client: Client): Move {
  let game: Game | undefined;
  return async () => {
    if (game?.status !== "playing")
      game = await client.mutate<Game>("game.start", { mode: "player-guesses", difficulty: "easy" });
    const turn = game.turns.length;
    const move = { gameId: game.id, turn, word: words[turn] };
    return millisecondsFor(async () => (game = await client.mutate<Game>("game.guess", move)));
  };
}

function opponentOf(strategy: "smart" | "random", client: Client): Move {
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

async function playUntil(end: number, move: Move): Promise<number[]> {
  const times = [];
  while (performance.now() < end) times.push(await move());
  return times;
}

const describe = (times: readonly number[]) =>
  `${times.length} moves, median ${percentile(times, 50).toFixed(1)} ms, 99th percentile ${percentile(times, 99).toFixed(1)} ms`;

await runBenchmark(5, async () => {
  const { url } = await startServer((await createCluster()).url);
  const player = guesser(new Client(url));
  const crowd = (strategy: "smart" | "random") =>
    Array.from({ length: OTHERS }, () => opponentOf(strategy, new Client(url)));
  const cases = [
    { name: "Alone", others: [] },
    { name: `With ${OTHERS} playing the smart computer`, others: crowd("smart") },
    // Requests without search, to tell the cost of searching from that of company.
    { name: `With ${OTHERS} playing the random computer`, others: crowd("random") },
  ].map((one) => ({ ...one, own: [] as number[], theirs: [] as number[] }));

  // Short spells in turn, so that whatever else the machine does slows each case alike. Round 0 warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { others, own, theirs } of cases) {
      const end = performance.now() + SPELL_MS;
      const [first = [], ...rest] = await Promise.all(
        [player, ...others].map((move) => playUntil(end, move)),
      );
      if (round === 0) continue;
      own.push(...first);
      theirs.push(...rest.flat());
    }
  }
  for (const { name, own, theirs } of cases) {
    console.log(`${name}: ${describe(own)}`);
    if (theirs.length > 0) console.log(`  the others: ${describe(theirs)}`);
  }
});
