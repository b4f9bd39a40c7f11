import { setTimeout as sleep } from "node:timers/promises";
import { LightClient } from "./light-client";
import { peakMemoryOf } from "./memory";
import { guesser, opponentOf } from "./players";
import { startServer } from "./server";
import { describe } from "./timing";

const PAUSE_MS = 5000;

interface Crowd {
  readonly players: number;
  /** The players arrive evenly over this time, and `playSeconds` follow it. Every move is counted. */
  readonly arrivalSeconds: number;
  readonly playSeconds: number;
  /** One in this many plays the smart computer, and the rest guess. */
  readonly smartEvery?: number;
}

/** Prints errors, move times and memory while guests each move every 5 s. */
export async function playByTimetable(
  { players, arrivalSeconds, playSeconds, smartEvery = 10 }: Crowd,
  databaseUrl?: string,
) {
  const server = await startServer(databaseUrl);
  const times = { guesses: [] as number[], smart: [] as number[] };
  const errors: unknown[] = [];
  const start = performance.now();
  async function play(_: unknown, index: number) {
    const isSmart = index % smartEvery === 0;
    const client = new LightClient(server);
    const move = isSmart ? opponentOf("smart", client) : guesser(client);
    const end = (arrivalSeconds + playSeconds) * 1000;
    // On a fixed timetable, so that a slow server is not sent less.
    for (let due = (index / players) * arrivalSeconds * 1000; due < end; due += PAUSE_MS) {
      await sleep(Math.max(0, start + due - performance.now()));
      await move().then(
        (ms) => times[isSmart ? "smart" : "guesses"].push(ms),
        (error) => errors.push(error),
      );
    }
  }
  await Promise.all(Array.from({ length: players }, play));

  console.log(
    `\n${players} players within ${arrivalSeconds} s, ${databaseUrl ? "on PostgreSQL" : "embedded"}`,
  );
  console.log(`Errors: ${errors.length}`, ...new Set(errors.map(String)));
  if (smartEvery > 1) console.log(`Guesses: ${describe(times.guesses)}`);
  console.log(`Against the smart computer: ${describe(times.smart)}`);
  console.log(`Peak memory: ${peakMemoryOf(server)}`);
  await server.stop("SIGTERM");
  await server.remove();
}
