// Prints errors, move times and memory while 500 players each move every 5 s for two minutes.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { createCluster } from "../scripts/postgres.js";
import { Client } from "@jotto/harness";
import { guesser, opponentOf } from "./support/players";
import { runBenchmark } from "./support/run";
import { startServer } from "./support/server";
import { describe } from "./support/timing";

const PLAYERS = 500;
const PAUSE_MS = 5000;
/** The players arrive evenly over this time, and the two minutes follow it. Every move is counted. */
const ARRIVAL_MS = 30_000;
const END_MS = ARRIVAL_MS + 120_000;

const megabytesOf = (pid?: number) =>
  Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) / 1024);

await runBenchmark(4, async () => {
  const server = await startServer((await createCluster()).url);
  // The first request loads the server's routes.
  await guesser(new Client(server))();
  const times = { plain: [] as number[], searching: [] as number[] };
  const errors: unknown[] = [];
  const memory: number[] = [];
  const watch = setInterval(() => memory.push(megabytesOf(server.child?.pid)), 15_000);

  const start = performance.now();
  async function play(_: unknown, index: number) {
    const searching = index % 10 === 0;
    const move = searching ? opponentOf("smart", new Client(server)) : guesser(new Client(server));
    // On a fixed timetable, so that a slow server is not sent less.
    for (let due = (index / PLAYERS) * ARRIVAL_MS; due < END_MS; due += PAUSE_MS) {
      await sleep(Math.max(0, start + due - performance.now()));
      await move().then(
        (ms) => times[searching ? "searching" : "plain"].push(ms),
        (error) => errors.push(error),
      );
    }
  }
  await Promise.all(Array.from({ length: PLAYERS }, play));
  clearInterval(watch);

  console.log(`Errors: ${errors.length}`, ...errors.slice(0, 3));
  console.log(`No search: ${describe(times.plain)}`);
  console.log(`Against the smart computer: ${describe(times.searching)}`);
  console.log(`Server memory every 15 s, in MB: ${memory.join(", ")}`);
});
