// Prints how long the review of a lost game of 15 guesses takes over HTTP.
import { randomInt } from "node:crypto";
import { Client } from "@jotto/harness";
import { secretCount, words, type Game } from "./support/players";
import { runBenchmark } from "./support/run";
import { startServer } from "./support/server";
import { millisecondsFor, percentile } from "./support/timing";

const GAMES = 12;

await runBenchmark(3, async () => {
  const client = new Client(await startServer());
  const times = { "review.get": [] as number[], "review.comparison": [] as number[] };
  for (let count = 0; count < GAMES; count++) {
    const { id: gameId } = await client.mutate<Game>("game.start", {
      mode: "player-guesses",
      difficulty: "easy",
    });
    const first = randomInt(secretCount, secretCount + 300);
    for (let turn = 0; turn < 15; turn++)
      await client.mutate("game.guess", { gameId, turn, word: words[first + 100 * turn] });
    for (const [procedure, taken] of Object.entries(times))
      taken.push(await millisecondsFor(() => client.query(procedure, { gameId })));
  }
  for (const [procedure, [first = NaN, ...later]] of Object.entries(times)) {
    const [median, slowest] = [50, 100].map((percent) => percentile(later, percent).toFixed(0));
    console.log(
      `${procedure}: first ${first.toFixed(0)} ms, then median ${median} ms, slowest ${slowest} ms`,
    );
  }
});
